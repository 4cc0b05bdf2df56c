# AtCoder AGC025 C: A names each segment once, B walks from 0 into each and home; A scores the way.
# input: n=1..1e5 / p[n][2]=-1e5..1e5
# answers: score
import sys

for line in sys.stdin:
    who, *words = line.split()
    at, *p = map(int, words if who in ("A", "B") else ["0"] + words)
    if any(low >= high for low, high in zip(p[::2], p[1::2])):
        print("illegal")
    elif not p:
        print("score", abs(at))
    elif who == "B":  # the segment just named comes first
        rest = " ".join(map(str, p[2:]))
        print(", ".join(f"A {to} {rest} : {-abs(to - at)}" for to in range(p[0], p[1] + 1)))
    else:
        moves = [["B", at, *p[i : i + 2], *p[:i], *p[i + 2 :]] for i in range(0, len(p), 2)]
        print(", ".join(" ".join(map(str, move)) for move in moves))
