# After AtCoder AGC050 C: at B block a cell of a line, at S Snuke may step; wall him in to win.
# input: s[1..1e6]="BS"
# answers: You, Snuke
import sys

for line in sys.stdin:
    who, s, *words = line.split() if " " in line else ["B", line.strip()]
    blocks = sorted(map(int, words))  # as seen from Snuke
    other, rest = "S" if who == "B" else "B", s[1:] or "-"
    trapped = -1 in blocks and 1 in blocks
    if trapped or s == "-":
        moves: list[list[str | int]] = [["win" if trapped == (who == "B") else "lose"]]
    elif s[0] != who:
        moves = [[other, s, *blocks]]
    elif who == "S":
        moves = [[other, rest, *(b - to for b in blocks)] for to in (-1, 0, 1) if to not in blocks]
    else:
        reach = s.count("S") + 2  # the line is endless, but he gets no further
        cells = [c for c in range(-reach, reach + 1) if c != 0 and c not in blocks]
        moves = [[other, rest, *sorted(blocks + [c])] for c in cells]
    print(", ".join(" ".join(map(str, move)) for move in moves))
