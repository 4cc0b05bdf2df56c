# From n stones, Alice takes 1 to a and Bob 1 to b. Alice starts; whoever cannot move loses.
# cases: 1000
# input: n=1..1e18 a=1..1e18 b=1..1e18
# answers: Alice, Bob
import sys

# A state is the stones, the limit of the player to move, and the other's. So they swap at each move.
for line in sys.stdin:
    n, mine, yours = map(int, line.split())
    print(", ".join(f"{n - take} {yours} {mine}" for take in range(1, min(n, mine) + 1)))
