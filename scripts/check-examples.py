"""Runs the `console` examples of the README and docs/ in a fresh copy, and compares their output.

In an example, a line that starts with "$ " is a command, and the lines up to the next are its stdout.
"""

import difflib
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def examples(page: Path) -> list[tuple[str, str]]:
    blocks = re.findall(
        r"^```console\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)


def main() -> int:
    if not examples(ROOT / "README.md"):
        raise SystemExit("error: the README has no example")
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "oj-games")
        shutil.copytree(
            ROOT, copy, ignore=shutil.ignore_patterns(".git", "target", "stress-failures")
        )
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
            # A page's reader has saved no failure yet, whatever the pages before it ran.
            shutil.rmtree(copy / "stress-failures", ignore_errors=True)
            for command, shown in examples(page):
                # `stress` works against the clock, so spare it any slow launcher of Python.
                direct = command.replace("python3", shlex.quote(sys.executable))
                run = subprocess.run(
                    ["bash", "-c", direct],
                    cwd=copy,
                    capture_output=True,
                    encoding="utf-8",
                    timeout=900,
                    check=False,
                )
                verdict = "ok" if run.stdout == shown else "FAILED"
                print(verdict, f"{page.relative_to(ROOT)}: {command}")
                if run.stdout != shown:
                    failures += 1
                    lines = shown.splitlines(), run.stdout.splitlines()
                    print(
                        *difflib.unified_diff(*lines, "shown", "printed", lineterm=""),
                        run.stderr,
                        sep="\n",
                    )
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
