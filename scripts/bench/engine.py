"""The referee's engine: against its first search, and against a search written by hand."""

import os
import subprocess
from pathlib import Path
from statistics import median

from measure import ROOT, WORK, Job, print_heading, print_row

# The last commit that searched our own problems with code of their own.
TWO_ENGINES = "e906dee"
MOST_OF_THE_FIRST_SEARCH = 1.1
MOST_MEGABYTES = 2**30 / 1e6
ROUNDS = 3
HERE = Path(__file__).parent
REFEREE = str(ROOT / "target" / "release" / "referee")
MOST_SECONDS_FOR_A_TABLE = 15
TABLES: dict[str, list[str]] = {
    "divide.py": ["--numbers", "2", "--from", "1"],
    "wythoff.cpp": ["--numbers", "2"],
    "kayles.rs": [],
}


def build_probe(root: Path, name: str) -> str:
    """The probe, linked to the referee of a checkout."""
    build = ["cargo", "build", "--quiet", "--release", "--package", "referee"]
    subprocess.run([*build, "--target-dir", root / "target"], cwd=root, check=True)
    library = f"referee={root}/target/release/libreferee.rlib"
    rustc = ["rustc", "-O", "--edition=2021", "--extern", library]
    subprocess.run([*rustc, HERE / "search_probe.rs", "-o", WORK / name], check=True)
    return str(WORK / name)


def checkout(commit: str) -> Path:
    folder = WORK / commit
    folder.mkdir(exist_ok=True)
    files = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], input=files.stdout, cwd=folder, check=True)
    return folder


def search(probe: str, problem: str) -> tuple[int, float]:
    """How many small cases a problem has, and the seconds of their search."""
    cases, seconds = subprocess.check_output([probe, problem], text=True).split()
    return int(cases), float(seconds)


def own_problems() -> list[str]:
    old_root = checkout(TWO_ENGINES)
    probes = [build_probe(ROOT, "probe_now"), build_probe(old_root, "probe_then")]
    seconds: dict[str, tuple[float, float]] = {}
    for problem in sorted(path.stem for path in (old_root / "src" / "bin").glob("*.rs")):
        now, then = zip(*([search(probe, problem) for probe in probes] for _ in range(ROUNDS)))
        if now[0][0] == then[0][0]:
            seconds[problem] = median(run[1] for run in now), median(run[1] for run in then)
        else:
            print(f"{problem} is left out: it has {now[0][0]} small cases, and had {then[0][0]}")
    ours, theirs = (sum(times) for times in zip(*seconds.values()))
    print_heading("The search of the small cases", "s", f"Ratio to `{TWO_ENGINES}`")
    print_row(f"{len(seconds)} problems", f"{ours:.1f}", f"{ours / theirs:.2f}")
    # A search of a few milliseconds measures the clock.
    ratios = {problem: now / then for problem, (now, then) in seconds.items() if then > 0.05}
    worst = max(ratios, key=ratios.__getitem__)
    print_row(f"the worst, `{worst}`", f"{seconds[worst][0]:.2f}", f"{ratios[worst]:.2f}")
    if ours > MOST_OF_THE_FIRST_SEARCH * theirs:
        return [f"the search takes {ours / theirs:.2f} of the time at {TWO_ENGINES}"]
    return []


def rule_program() -> list[str]:
    rules, case, by_hand = HERE / "piles.cpp", WORK / "piles.in", WORK / "piles_by_hand"
    case.write_text("7 7 7 7 7 7 7\n")
    subprocess.run(["g++", "-O2", "-DBY_HAND", rules, "-o", by_hand], check=True)
    referee = [REFEREE, "solve", str(rules), str(case)]
    jobs = {"`referee solve`": Job(referee, case), "by hand": Job([str(by_hand)], case)}
    # A pile of 7 has the Grundy value 7 % 3.
    if any(job.output() != b"First\n" for job in jobs.values()):
        raise SystemExit("error: a search of piles.cpp gives a wrong answer")
    runs = list(zip(*([job.once() for job in jobs.values()] for _ in range(ROUNDS))))
    seconds = [median(run[0] for run in each) for each in runs]
    megabytes = [max(run[1] for run in each) for each in runs]
    print_heading("2.1 million states, 24 million moves", "s", "Ratio", "MB")
    for name, time, memory in zip(jobs, seconds, megabytes):
        print_row(name, f"{time:.1f}", f"{time / seconds[1]:.2f}", f"{memory:.0f}")
    missed = ["a rule program is slower than a search by hand"] * (seconds[0] > seconds[1])
    return missed + ["a rule program's search passes 1 GiB"] * (megabytes[0] > MOST_MEGABYTES)


def tables() -> list[str]:
    missed = []
    print_heading("`explore` at its default size", "Laws found", "s", "MB")
    for name, options in TABLES.items():
        command = [REFEREE, "explore", *options, str(ROOT / "docs" / "rules" / name)]
        found = Job(command, Path(os.devnull)).run()
        laws = found.output.count(b"\nconjecture: ")
        print_row(
            f"`{name}`", f"{laws} of 2", f"{found.wall_seconds:.1f}", f"{found.megabytes:.0f}"
        )
        if found.wall_seconds > MOST_SECONDS_FOR_A_TABLE or found.megabytes > MOST_MEGABYTES:
            missed.append(f"`explore` passes {MOST_SECONDS_FOR_A_TABLE} s or 1 GiB on {name}")
    return missed


def run() -> list[str]:
    """Prints the tables, and gives the targets that were missed."""
    return own_problems() + rule_program() + tables()
