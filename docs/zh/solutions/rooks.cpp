// 练习 3.1：一群车
#include <cstdio>

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    for (int i = 0, x; i < 2 * n; i++) {
        scanf("%d", &x);
        s ^= x - 1;
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
