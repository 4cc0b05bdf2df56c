"""Each solution on its worst cases: against scanf, unoptimised, and at ten times the size."""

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

# Where the judge's limits are unknown, or there is no judge, these are 1 s and 125 MB.
SECONDS = {"cf38f": 4} | dict.fromkeys(
    ["dp_k", "arc137c", "agc002e", "abc209e", "agc017d", "hamilg", "cf1149e", "agc043c"], 2
)
MEGABYTES = {
    "cses1099": 512,
    "cf1149e": 256,
    "cf38f": 256,
    "acwing893": 64,
    "p6487": 32,
    "loj10243": 32,
}
READS_WORDS = {"p2594", "abc209e", "p4055", "cf38f"}


@dataclass(frozen=True)
class Timing:
    shape: str
    ms: float
    ratio: float
    megabytes: float


def referee(*arguments: str | Path) -> None:
    run = subprocess.run(
        ["cargo", "referee", *arguments], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False
    )
    if run.returncode != 0:
        raise SystemExit(f"error: referee {' '.join(map(str, arguments))}: {run.stdout}")


def worst_cases(problem: str, program: str, *options: str) -> list[Job]:
    """Exports the referee's worst cases, and checks the program's answer to each."""
    folder = WORK / "cases"
    shutil.rmtree(folder, ignore_errors=True)
    referee("cases", problem, folder, *options)
    jobs = [Job([program], path) for path in sorted(folder.glob("worst_*.in"))]
    for job in jobs:
        (folder / "actual").write_bytes(job.output())
        referee("check", problem, job.stdin, folder / "actual", job.stdin.with_suffix(".out"))
    return jobs


def against_scanf(job: Job, scanf: list[str], floor: Job) -> Timing:
    ours, *baselines = milliseconds([job, Job(scanf, job.stdin), floor], rounds=3)
    return Timing(job.stdin.stem.removeprefix("worst_"), ours, ours / max(baselines), job.once()[1])


def measure(problem: str, floor: Job, every_shape: bool) -> list[str]:
    program, scanf = build_solution(problem), floor.command + ["words"] * (problem in READS_WORDS)
    jobs = worst_cases(problem, program)
    timings = [against_scanf(job, scanf, floor) for job in jobs]
    worst = max(timings, key=lambda timing: timing.ratio)
    slowest, megabytes = max(t.ms for t in timings), max(t.megabytes for t in timings)
    unoptimised = build_solution(problem, optimised=False)
    seconds = max(milliseconds([Job([unoptimised], job.stdin) for job in jobs], 1, 3)) / 1000
    instructions = max(job.instructions() for job in jobs)
    larger = worst_cases(problem, program, "--tenfold")
    larger_ms = max(milliseconds(larger, rounds=1, runs=3))
    larger_megabytes = max(job.once()[1] for job in larger)
    memory_limit, time_limit = MEGABYTES.get(problem, 125), SECONDS.get(problem, 1)
    print_row(
        f"`{problem}`",
        f"{slowest:.1f}",
        f"{worst.ratio:.2f}",
        f"{megabytes:.0f} / {memory_limit}",
        f"{seconds:.2f} / {time_limit}",
        f"{larger_ms / slowest:.1f}",
        f"{max(job.instructions() for job in larger) / instructions:.1f}",
        f"{larger_megabytes / megabytes:.1f}",
    )
    for timing in timings if every_shape else []:
        print_row(
            timing.shape,
            f"{timing.ms:.1f}",
            f"{timing.ratio:.2f}",
            f"{timing.megabytes:.0f}",
            *[""] * 4,
        )
    targets = [
        (worst.ratio < 1, f"takes {worst.ratio:.2f} of scanf's time on {worst.shape}"),
        (megabytes < memory_limit / 4, f"needs {megabytes:.0f} MB, over a quarter of its limit"),
        (seconds < time_limit, f"takes {seconds:.2f} s unoptimised"),
    ]
    return [f"{problem} {miss}" for met, miss in targets if not met]


def run(problems: list[str], every_shape: bool) -> list[str]:
    """Prints the table, and gives the targets that were missed."""
    rng, floor = random.Random(1), Job([build_baseline("scanf_only")], WORK / "floor.in")
    floor.stdin.write_text("".join(f"{rng.randrange(10**8, 10**9)}\n" for _ in range(200_000)))
    print(f"\nscanf reads 200,000 nine-digit numbers in {milliseconds([floor])[0]:.1f} ms.")
    print_heading(
        "Problem",
        "ms",
        "Ratio to `scanf`",
        "MB / limit",
        "Unoptimised s / limit",
        "Tenfold time",
        "Tenfold instructions",
        "Tenfold memory",
    )
    return [miss for problem in problems for miss in measure(problem, floor, every_shape)]
