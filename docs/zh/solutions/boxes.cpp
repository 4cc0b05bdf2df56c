// 练习 17.2：分筹码
#include <cstdio>

long long a[1005];

void solve() {
    int n;
    long long k, low = 0, high = 1000000000000000000;
    scanf("%d %lld", &n, &k);
    for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
    while (low < high) {
        long long v = (low + high + 1) / 2, needed = 0;
        for (int i = 0; i < n && needed <= k; i++) needed += (v + a[i] - 1) / a[i];
        if (needed <= k) low = v;
        else high = v - 1;
    }
    printf("%lld\n", low);
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
