# After Codeforces 257B: line up n red and m blue cubes; like neighbours score for A, unlike for B.
# input: n=1..1e5 m=1..1e5
# answers: score
import sys

for line in sys.stdin:
    words = line.split()
    who, last, *cubes = words if len(words) == 4 else ["A", "none"] + words
    n, m = map(int, cubes)
    other = "B" if who == "A" else "A"
    moves = []
    for colour, red, blue in [("red", n - 1, m), ("blue", n, m - 1)]:
        if red >= 0 and blue >= 0:
            for_a = 0 if last == "none" else 1 if colour == last else -1
            moves.append(f"{other} {colour} {red} {blue} : {for_a if who == 'A' else -for_a}")
    print(", ".join(moves))
