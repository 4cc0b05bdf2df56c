// 练习 13.2：任意起点的棋盘
#include <cstdio>

void solve() {
    int n, m, r, c;
    scanf("%d %d %d %d", &n, &m, &r, &c);
    puts(n % 2 && m % 2 && (r + c) % 2 == 0 ? "Second" : "First");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
