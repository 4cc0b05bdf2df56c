"""The reader: p2197 on three 50 MB inputs, against two C++ readers."""

import random
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean

from measure import (
    WORK,
    Job,
    build_baseline,
    build_solution,
    milliseconds,
    print_heading,
    print_row,
)

Pile = Callable[[random.Random], int]

PILES: dict[str, Pile] = {
    "4 digits": lambda rng: rng.randrange(1000, 10**4),
    "9 digits": lambda rng: rng.randrange(10**8, 10**9),
    "1 to 9 digits": lambda rng: rng.randrange(10 ** rng.randint(1, 9)),
}


def write_input(path: Path, pile: Pile) -> Path:
    rng, size = random.Random(1), 0
    cases: list[str] = []
    while size < 50_000_000:
        piles = [pile(rng) for _ in range(10_000)]
        if len(cases) % 2 == 1:
            piles[5000:] = piles[:5000]  # Lost, so that a misread pile shows in the answer.
        cases.append(f"10000\n{' '.join(map(str, piles))}\n")
        size += len(cases[-1])
    path.write_text(f"{len(cases)}\n{''.join(cases)}")
    return path


def run() -> list[str]:
    """Prints the table, and gives the targets that were missed."""
    programs = [build_solution("p2197"), build_baseline("nim_fread"), build_baseline("nim_mmap")]
    print_heading("Piles", "ms", "Ratio to `fread`", "Ratio to `mmap`", "MB")
    to_fread, to_mmap, missed = [], [], []
    for name, pile in PILES.items():
        path = write_input(WORK / "nim.in", pile)
        jobs = [Job([program], path) for program in programs]
        if len({job.output() for job in jobs}) != 1:
            raise SystemExit(f"error: the three readers disagree on {name}")
        ours, fread, mapped = milliseconds(jobs, rounds=8)
        to_fread.append(ours / fread)
        to_mmap.append(ours / mapped)
        megabytes = jobs[0].once()[1]
        print_row(
            name, f"{ours:.0f}", f"{to_fread[-1]:.2f}", f"{to_mmap[-1]:.2f}", f"{megabytes:.1f}"
        )
        if megabytes >= 8:
            missed.append(f"the reader needs {megabytes:.1f} MB on {name}")
    means = geometric_mean(to_fread), geometric_mean(to_mmap)
    print_row("Geometric mean", "", *(f"{mean:.2f}" for mean in means), "")
    # Against mmap the aim is a tie, and 1.3 is the most that is accepted.
    for mean, target, baseline in zip(means, (0.75, 1.3), ("fread", "mmap")):
        if mean > target:
            missed.append(f"the reader stands at {mean:.2f} of {baseline}; the limit is {target}")
    return missed
