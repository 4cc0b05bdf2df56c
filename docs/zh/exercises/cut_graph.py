# 无向图删边游戏：1 号点是根，可以有自环和重边，无边可删的人输。
# input: n=1..1e4 m=1..1e4 / e[m][2]=1..n
# answers: First, Second
import sys

from graphs import cuts, pairs

for line in sys.stdin:
    words = line.split()
    print(cuts(pairs(words[1:] if words[0] == "edges" else words[2:])))
