# AtCoder ARC148 D: take all 2n numbers in turn; Bob wants the two sums equal modulo m.
# input: n=1..2e5 m=2..1e9 / a[2*n]=0..m-1
# answers: Alice, Bob
import sys

for line in sys.stdin:
    table, _, sums = line.partition("|")
    n, m, *a = map(int, table.split())
    mine, yours = map(int, sums.split() or ["0", "0"])
    if not a:  # it is Alice's turn again
        print("lose" if mine == yours else "win")
        continue
    moves = []
    for i, x in enumerate(a):
        moves.append([n, m, *sorted(a[:i] + a[i + 1 :]), "|", yours, (mine + x) % m])
    print(", ".join(" ".join(map(str, move)) for move in moves))
