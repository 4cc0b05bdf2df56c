# 每次从一堆里取一个石子。谁操作之后所有的堆都被取过，谁就获胜。
# input: n=1..2e5 / a[n]=1..1e9
# answers: Fennec, Snuke
import sys

for line in sys.stdin:
    head, *words = line.split()
    fresh = sorted(map(int, words))  # 还没碰过的堆
    spare = int(head[1:]) if head[0] == "s" else 0  # s3 表示碰过的堆里共剩 3 个
    if len(fresh) == 1:
        print("win")
        continue
    if spare > 0:
        print(f"s{spare - 1}", *fresh, end=", ")
    for i, heap in enumerate(fresh):
        print(f"s{spare + heap - 1}", *fresh[:i], *fresh[i + 1 :], end=", ")
    print()
