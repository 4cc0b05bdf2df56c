"""E&D: throw one of two piles away, and divide the other into two that are not empty."""

import sys

for line in sys.stdin:
    a, b = map(int, line.split())
    moves = []
    for pile in (a, b):
        moves += [f"{left} {pile - left}" for left in range(1, pile)]
    print(", ".join(moves))
