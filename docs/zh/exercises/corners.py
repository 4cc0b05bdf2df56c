# 翻转矩形四个角上的硬币，离原点最远的一枚须由正面翻到反面。由定理 7.2，
# 每枚正面硬币是一个子游戏。
# cases: 100
# input: n=1..1000 / p[n][2]=0..1e9
# answers: First, Second
import sys

for line in sys.stdin:
    n, *p = map(int, line.split())
    if n > 1:
        print("=", " + ".join(f"1 {a} {b}" for a, b in zip(p[::2], p[1::2])))
        continue
    a, b = p
    print(", ".join(f"1 {x} {b} + 1 {a} {y} + 1 {x} {y}" for x in range(a) for y in range(b)))
