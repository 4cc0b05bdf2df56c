"""Each solution on its worst cases: against scanf, unoptimised, and at ten times the size."""

import json
import random
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import (
    ROOT,
    WORK,
    Job,
    build_baseline,
    build_solution,
    milliseconds,
    print_heading,
    print_row,
)

# One short round finds the hardest shapes, and this many of them are then measured with care.
HARDEST = 3
# The ratio of a program that only starts. No target asks for less.
START_OF_A_PROCESS = 0.15


@dataclass(frozen=True)
class Problem:
    """The facts in a problem's referee file that set its targets."""

    id: str
    seconds: int
    megabytes: int
    reads_words: bool
    most_scanf_ratio: float
    in_time_unoptimised: bool


@dataclass(frozen=True)
class Timing:
    job: Job
    ms: float
    ratio: float

    @property
    def shape(self) -> str:
        return self.job.stdin.stem.removeprefix("worst_")


def cargo(*arguments: str | Path) -> str:
    run = subprocess.run(
        ["cargo", *arguments], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False
    )
    if run.returncode != 0:
        raise SystemExit(f"error: cargo {' '.join(map(str, arguments))}: {run.stdout}")
    return run.stdout


def registry() -> dict[str, Problem]:
    return {
        facts["id"]: Problem(**{field: facts[field] for field in Problem.__annotations__})
        for facts in json.loads(cargo("upkeep", "facts"))
    }


def worst_cases(problem: Problem, program: str, *options: str) -> list[Job]:
    """Exports the referee's worst cases, and checks the program's answer to each."""
    folder = WORK / "cases"
    shutil.rmtree(folder, ignore_errors=True)
    cargo("referee", "cases", problem.id, folder, *options)
    jobs = [Job([program], path) for path in sorted(folder.glob("worst_*.in"))]
    for job in jobs:
        actual, expected = job.output(), job.stdin.with_suffix(".out")
        if actual != expected.read_bytes():
            (folder / "actual").write_bytes(actual)
            cargo("referee", "check", problem.id, job.stdin, folder / "actual", expected)
    return jobs


def against_scanf(job: Job, scanf: list[str], floor: Job, rounds: int, runs: int) -> Timing:
    ours, *baselines = milliseconds([job, Job(scanf, job.stdin), floor], rounds, runs)
    return Timing(job, ours, ours / max(baselines))


def time_shapes(problem: Problem, jobs: list[Job], floor: Job, every_shape: bool) -> list[Timing]:
    scanf = floor.command + ["words"] * problem.reads_words
    if not every_shape:
        rough = [against_scanf(job, scanf, floor, rounds=1, runs=2) for job in jobs]
        slowest = max(rough, key=lambda timing: timing.ms)
        hardest = sorted(rough, key=lambda timing: timing.ratio)[-HARDEST:]
        jobs = [timing.job for timing in rough if timing is slowest or timing in hardest]
    return [against_scanf(job, scanf, floor, rounds=5, runs=3) for job in jobs]


def measure(problem: Problem, floor: Job, every_shape: bool) -> list[str]:
    program = build_solution(problem.id)
    jobs = worst_cases(problem, program)
    timings = time_shapes(problem, jobs, floor, every_shape)
    worst = max(timings, key=lambda timing: timing.ratio)
    slowest = max(timings, key=lambda timing: timing.ms)
    megabytes = max(job.once()[1] for job in jobs)
    unoptimised = build_solution(problem.id, optimised=False)
    seconds = max(Job([unoptimised], job.stdin).once()[0] for job in jobs)
    instructions = slowest.job.instructions()

    larger = worst_cases(problem, program, "--tenfold")
    same_shape = next((job for job in larger if job.stdin == slowest.job.stdin), None)
    if same_shape is None:
        raise SystemExit(f"error: {problem.id} has no tenfold case named {slowest.shape}")
    target = max(problem.most_scanf_ratio, START_OF_A_PROCESS)
    print_row(
        f"`{problem.id}`",
        f"{slowest.ms:.1f}",
        f"{worst.ratio:.2f} / {target:g}",
        f"{megabytes:.0f} / {problem.megabytes}",
        f"{seconds:.2f}" + f" / {problem.seconds}" * problem.in_time_unoptimised,
        f"{milliseconds([same_shape], rounds=1, runs=3)[0] / slowest.ms:.1f}",
        f"{same_shape.instructions() / instructions:.1f}",
        f"{max(job.once()[1] for job in larger) / megabytes:.1f}",
    )
    for timing in timings if every_shape else []:
        print_row(timing.shape, f"{timing.ms:.1f}", f"{timing.ratio:.2f}", *[""] * 5)
    in_time = seconds < problem.seconds or not problem.in_time_unoptimised
    targets = [
        (worst.ratio <= target, f"takes {worst.ratio:.2f} of scanf's time on {worst.shape}"),
        (megabytes < problem.megabytes / 4, f"needs {megabytes:.0f} MB, over a quarter"),
        (in_time, f"takes {seconds:.2f} s unoptimised"),
    ]
    return [f"{problem.id} {miss}" for met, miss in targets if not met]


def run(ids: list[str], every_shape: bool) -> list[str]:
    """Prints the table, and gives the targets that were missed."""
    rng, floor = random.Random(1), Job([build_baseline("scanf_only")], WORK / "floor.in")
    floor.stdin.write_text("".join(f"{rng.randrange(10**8, 10**9)}\n" for _ in range(200_000)))
    problems = registry()
    print_heading(
        "Problem",
        "ms",
        "Ratio to `scanf` / target",
        "MB / limit",
        "Unoptimised s / limit",
        "Tenfold time",
        "Tenfold instructions",
        "Tenfold memory",
    )
    return [miss for name in ids for miss in measure(problems[name], floor, every_shape)]
