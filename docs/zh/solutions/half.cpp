// 练习 5.1：至多取一半
#include <cstdio>

void solve() {
    long long n;
    scanf("%lld", &n);
    puts((n & (n + 1)) != 0 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
