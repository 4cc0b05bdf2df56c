// 练习 17.3：两行的矩阵
#include <algorithm>
#include <cstdio>
using namespace std;

int m;
long long k, a[1005], b[1005];

long long guaranteed(long long x) {
    long long least = 1LL << 60;
    for (int j = 0; j < m; j++) least = min(least, x * a[j] + (k - x) * b[j]);
    return least;
}

void solve() {
    scanf("%d %lld", &m, &k);
    for (int j = 0; j < m; j++) scanf("%lld", &a[j]);
    for (int j = 0; j < m; j++) scanf("%lld", &b[j]);
    long long low = 0, high = k;
    while (low < high) {
        long long x = (low + high) / 2;
        if (guaranteed(x) < guaranteed(x + 1)) low = x + 1;
        else high = x;
    }
    printf("%lld\n", guaranteed(low));
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
