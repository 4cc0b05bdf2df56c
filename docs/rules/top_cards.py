# Take the top card of a stack, or the top two, and score them. Print the first player's lead.
# input: n=1..2e5 / card[n]=-1e9..1e9
# answers: score
import sys

for line in sys.stdin:
    n, *cards = map(int, line.split())
    moves = []
    for take in range(1, min(n, 2) + 1):
        rest = " ".join(map(str, [n - take, *cards[take:]]))
        moves.append(f"{rest} : {sum(cards[:take])}")
    print(", ".join(moves))
