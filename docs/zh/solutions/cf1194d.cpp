// 练习 5.2：1、2 或 k
#include <cstdio>

void solve() {
    int n, k;
    scanf("%d %d", &n, &k);
    if (k % 3 == 0) n %= k + 1;
    puts(n % 3 != 0 || n == k ? "Alice" : "Bob");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
