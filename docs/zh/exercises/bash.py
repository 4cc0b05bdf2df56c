# 巴什博弈：一堆 n 个石子，每次取 1 到 m 个，无法操作的人输。
# cases: 1000
# input: n=0..1e18 m=1..1e18
# answers: First, Second
import sys

for line in sys.stdin:
    n, m = map(int, line.split())
    for take in range(1, min(n, m) + 1):
        print(n - take, m, end=", ")
    print()
