// 练习 1.2：取质数
#include <cstdio>

void solve() {
    int n;
    scanf("%d", &n);
    puts(n % 4 != 0 ? "October wins!" : "Roy wins!");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
