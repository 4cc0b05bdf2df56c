// 练习 14.1：换成因数
#include <cstdio>

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    for (int x; n--;) {
        scanf("%d", &x);
        int factors = 0;
        for (int p = 2; p * p <= x; p++)
            for (; x % p == 0; x /= p) factors++;
        s ^= factors + (x > 1);
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
