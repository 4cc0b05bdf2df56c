// 练习 7.3：多堆的至多取一半
#include <cstdio>

void solve() {
    int n;
    scanf("%d", &n);
    long long s = 0;
    for (long long x; n--;) {
        scanf("%lld", &x);
        while (x % 2) x /= 2;
        s ^= x / 2;
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
