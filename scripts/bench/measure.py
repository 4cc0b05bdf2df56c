"""Builds programs as a judge does, and measures their time and memory."""

import json
import shlex
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target" / "bench"


@dataclass(frozen=True)
class Job:
    """A command, and the file that it gets on stdin."""

    command: list[str]
    stdin: Path

    def output(self) -> bytes:
        with self.stdin.open("rb") as stdin:
            return subprocess.run(self.command, stdin=stdin, capture_output=True, check=True).stdout

    def instructions(self) -> int:
        """The instructions of one run. Unlike its time, they do not depend on the caches."""
        counts = WORK / "cachegrind.out"
        options = ["--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={counts}"]
        Job(["valgrind", *options, *self.command], self.stdin).output()
        return int(counts.read_text().rpartition("summary:")[2])

    def once(self) -> tuple[float, float]:
        """The seconds and the peak megabytes (10^6 bytes) of one run."""
        timed = ["/usr/bin/time", "--format=%e %M", *self.command]
        with self.stdin.open("rb") as stdin:
            run = subprocess.run(
                timed, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
            )
        seconds, kibibytes = run.stderr.splitlines()[-1].split()
        return float(seconds), int(kibibytes) * 1024 / 1e6


def milliseconds(jobs: list[Job], rounds: int = 5, runs: int = 5) -> list[float]:
    """The median time of each job. The jobs take turns, so that drift meets all alike."""
    lines = [f"exec {shlex.join(job.command)} < {shlex.quote(str(job.stdin))}" for job in jobs]
    # With --shell=none hyperfine subtracts nothing, so every time includes starting one shell.
    commands = [shlex.join(["sh", "-c", line]) for line in lines] * rounds
    report = WORK / "hyperfine.json"
    options = ["--shell=none", "--warmup=1", f"--runs={runs}", f"--export-json={report}"]
    subprocess.run(["hyperfine", *options, *commands], capture_output=True, check=True)
    results = json.loads(report.read_text())["results"]
    return [
        1000 * statistics.median(t for result in results[at :: len(jobs)] for t in result["times"])
        for at in range(len(jobs))
    ]


def build_rust(source: Path, optimised: bool = True) -> str:
    program = WORK / (source.stem if optimised else f"{source.stem}_unoptimised")
    subprocess.run(["rustc", *(["-O"] if optimised else []), source, "-o", program], check=True)
    return str(program)


def build_solution(problem: str, optimised: bool = True) -> str:
    return build_rust(ROOT / "src" / "bin" / f"{problem}.rs", optimised)


def build_baseline(name: str) -> str:
    source = Path(__file__).with_name(f"{name}.cpp")
    subprocess.run(["g++", "-O2", source, "-o", WORK / name], check=True)
    return str(WORK / name)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
