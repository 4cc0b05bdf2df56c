"""chomp --explain: every board up to a size against a C++ sieve, and the largest boards."""

from measure import (
    WORK,
    Job,
    build_baseline,
    build_solution,
    milliseconds,
    print_heading,
    print_row,
)

Board = tuple[int, int]


def job_for(program: str, boards: list[Board]) -> Job:
    path = WORK / "chomp.in"
    path.write_text("".join(f"{rows} {columns}\n" for rows, columns in boards))
    return Job([program, "--explain"], path)


def named_bites(output: bytes, boards: list[Board]) -> list[str]:
    """The bites in the sieve's form: rows, columns, row and column."""
    bites, answers = [], 0
    for line in output.decode().splitlines():
        answers += not line.startswith("#")
        if line.startswith("# move: bite "):
            rows, columns = boards[answers - 1]
            bites.append(f"{rows} {columns} {line.removeprefix('# move: bite ')}")
    return bites


def run() -> list[str]:
    """Prints the table, and gives the targets that were missed."""
    program, sieve, missed = build_solution("chomp"), build_baseline("chomp_sieve"), []
    print_heading("Boards", "s", "Ratio to the C++ sieve", "MB", "The sieve's MB")
    for side in (14, 16):
        boards = [(rows + 1, columns + 1) for rows in range(side) for columns in range(side)]
        job = job_for(program, boards)
        baseline = Job([sieve, str(side)], job.stdin)
        run, sieved = job.run(), baseline.run()
        if sorted(named_bites(run.output, boards)) != sorted(sieved.output.decode().splitlines()):
            raise SystemExit(f"error: chomp and the sieve disagree within {side} x {side}")
        ours, theirs = milliseconds([job, baseline], rounds=3)
        memory = (f"{each.megabytes:.0f}" for each in (run, sieved))
        print_row(
            f"all up to {side} x {side}", f"{ours / 1000:.2f}", f"{ours / theirs:.2f}", *memory
        )
        if ours > theirs:
            missed.append(f"chomp is slower than the sieve up to {side} x {side}")
    # With these numbers of rows, the widest boards that have at most 2.5 * 10^9 positions.
    for board in [(16, 18), (12, 25), (8, 51), (5, 194), (4, 492), (3, 2464)]:
        run = job_for(program, [board]).run()
        if not named_bites(run.output, [board]):
            raise SystemExit(f"error: chomp names no bite on {board}")
        seconds, megabytes = run.cpu_seconds, run.megabytes
        print_row(f"{board[0]} x {board[1]}", f"{seconds:.2f}", "", f"{megabytes:.0f}", "")
        if megabytes > 512:
            missed.append(f"chomp needs {megabytes:.0f} MB on {board}")
    return missed
