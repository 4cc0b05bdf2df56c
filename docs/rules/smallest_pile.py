# Take any stones from a smallest pile. Whoever cannot move loses.
# input: n=1..1e5 / a[n]=1..1e9
# answers: Alice, Bob
import sys

for line in sys.stdin:
    n, *piles = map(int, line.split())
    smallest, *rest = sorted(piles) or [0]
    after = [[left, *rest] if left else rest for left in range(smallest)]
    print(", ".join(" ".join(map(str, [len(a), *a])) for a in after))
