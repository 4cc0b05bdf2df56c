# Codeforces 1190C: set k bits in a row all to 0 or all to 1; who leaves all n bits equal wins.
# input: n=1..1e5 k=1..n / s[n]="01"
# answers: tokitsukaze, quailty, once again
import sys

for line in sys.stdin:
    *numbers, s = line.split()
    n, k = map(int, numbers)
    moves = []
    for i in range(n - k + 1):
        for bit in "01":
            after = s[:i] + bit * k + s[i + k :]
            moves.append("win" if after == bit * n else f"{n} {k} {after}")
    print(", ".join(moves))
