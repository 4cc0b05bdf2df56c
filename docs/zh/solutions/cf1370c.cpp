// 练习 1.3：除以奇因数
#include <cstdio>

bool is_prime(int x) {
    for (int d = 2; d * d <= x; d++)
        if (x % d == 0) return false;
    return x > 1;
}

bool wins(int n) {
    if (n <= 2) return n == 2;
    if ((n & (n - 1)) == 0) return false;
    return n % 4 != 2 || !is_prime(n / 2);
}

void solve() {
    int n;
    scanf("%d", &n);
    puts(wins(n) ? "Ashishgup" : "FastestFinger");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
