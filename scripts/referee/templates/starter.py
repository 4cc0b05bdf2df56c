import sys

for line in sys.stdin:
    n, *piles = map(int, line.split())
    moves = []
    for i, pile in enumerate(piles):
        for take in range(1, min(pile, 2) + 1):
            # Where order does not matter, sorting makes the states far fewer.
            after = sorted([*piles[:i], pile - take, *piles[i + 1 :]])
            moves.append(" ".join(map(str, [n, *after])))
    print(", ".join(moves))
