# 小数据的威佐夫博弈：从一堆里取任意多个，或从两堆里取同样多个，无法操作的人输。
# cases: 1000
# input: a=0..100 b=0..100
# answers: First, Second
import sys

for line in sys.stdin:
    a, b = map(int, line.split())
    moves = [f"{a - k} {b}" for k in range(1, a + 1)]
    moves += [f"{a} {b - k}" for k in range(1, b + 1)]
    moves += [f"{a - k} {b - k}" for k in range(1, min(a, b) + 1)]
    print(", ".join(moves))
