"""Measures the solutions against C++ baselines, and prints the tables of docs/performance.md.

Needs Linux, Rust, g++, hyperfine, valgrind and /usr/bin/time, and ogsolve for the part `heaps`.
Exits with 1 if a target is missed.
"""

import argparse
import shutil

import chomp
import octal
import reader
import solutions
from measure import ROOT, WORK


def main() -> int:
    problems = sorted(path.stem for path in (ROOT / "src" / "bin").glob("*.rs"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help="reader, bites, heaps or problem IDs (default: everything)"
    )
    parser.add_argument("--shapes", action="store_true", help="add a row for each worst case")
    arguments = parser.parse_args()
    everything = ["reader", *problems, "bites", "heaps"]
    parts: list[str] = arguments.parts or everything
    if unknown := [part for part in parts if part not in everything]:
        parser.error(f"unknown part {unknown[0]}")
    tools = ["rustc", "cargo", "g++", "hyperfine", "valgrind", "/usr/bin/time"]
    tools += ["ogsolve"] * ("heaps" in parts)
    if lacking := [tool for tool in tools if not shutil.which(tool)]:
        parser.error(f"please install {', '.join(lacking)}")
    WORK.mkdir(parents=True, exist_ok=True)
    missed = reader.run() if "reader" in parts else []
    if chosen := [part for part in parts if part in problems]:
        missed += solutions.run(chosen, arguments.shapes)
    if "bites" in parts:
        missed += chomp.run()
    if "heaps" in parts:
        missed += octal.run()
    print("\n" + "\n".join([f"Missed: {miss}." for miss in missed] or ["Every target is met."]))
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
