# n 枚硬币摆成一圈，每次取走 1 到 k 枚位置连续的硬币，无法操作的人输。
# cases: 1000
# input: n=1..1e9 k=1..1e9
# answers: First, Second
import sys

for line in sys.stdin:
    first, k = line.split()
    coins = "o" * int(first) if first.isdigit() else first  # o 是硬币，点是空位
    for start in range(len(coins)):
        turned = coins[start:] + coins[:start]
        for take in range(1, min(int(k), len(coins)) + 1):
            if "." not in turned[:take]:
                print("." * take + turned[take:], k, end=", ")
    print()
