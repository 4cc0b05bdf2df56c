// 练习 1.1：最后一个不能拿
#include <cstdio>

void solve() {
    long long n, m;
    scanf("%lld %lld", &n, &m);
    puts((n - 1) % (m + 1) != 0 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
