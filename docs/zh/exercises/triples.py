# 先手执 X，后手执 O，轮流落子直到下满。横、竖、斜每有连续三格同色，该方得 1 分。
# input: n=1..3 m=1..4 / g[n][m]=".XO"
# answers: score
import sys

for line in sys.stdin:
    n, m, *rows = line.split()
    board = " ".join(rows)
    # 每走一步就交换 X 和 O，这样轮到的人总是执 X。
    swapped = board.translate(str.maketrans("XO", "OX"))
    moves = [f"{n} {m} {swapped[:i]}O{swapped[i + 1 :]}" for i, c in enumerate(board) if c == "."]
    if moves:
        print(", ".join(moves))
        continue
    width = int(m) + 1  # 行与行之间的空格隔开了不该相连的格子
    steps = (1, width - 1, width, width + 1) if width > 2 else (width,)
    lines = [board[i::step][:3] for i in range(len(board)) for step in steps]
    print("score", lines.count("XXX") - lines.count("OOO"))
