// 练习 3.2：向左滑的棋子
#include <cstdio>

int a[1005];

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    for (int i = n; i >= 1; i -= 2) s ^= a[i] - a[i - 1] - 1;
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
