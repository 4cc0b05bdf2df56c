// 练习 15.1：同行或同列的两枚
#include <cstdio>

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    for (int a, b; n--;) {
        scanf("%d %d", &a, &b);
        s ^= a ^ b;
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
