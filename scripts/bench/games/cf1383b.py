# Codeforces 1383B: take numbers in turn until none is left; the larger xor of those taken wins.
# cases: 1e4
# input: n=1..1e5 / a[n]=0..1e9
# answers: WIN, LOSE, DRAW
import sys

for line in sys.stdin:
    table, _, held = line.partition("|")
    n, *a = map(int, table.split())
    mine, yours = map(int, held.split() or ["0", "0"])
    if n == 0:
        print("win" if mine > yours else "lose" if mine < yours else "draw")
        continue
    moves = [[n - 1, *sorted(a[:i] + a[i + 1 :]), "|", yours, mine ^ a[i]] for i in range(n)]
    print(", ".join(" ".join(map(str, move)) for move in moves))
