// 练习 4.3：按顺序取的 Nim
#include <cstdio>

void solve() {
    int n, decisive = 0;  // 遇到第 decisive 堆的人获胜
    scanf("%d", &n);
    for (int i = 1, x; i <= n; i++) {
        scanf("%d", &x);
        if (decisive == 0 && (x > 1 || i == n)) decisive = i;
    }
    puts(decisive % 2 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
