// 练习 8.2：可以分堆的 Nim
#include <cstdio>

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    for (int x; n--;) {
        scanf("%d", &x);
        s ^= x % 4 == 3 ? x + 1 : x % 4 == 0 ? x - 1 : x;
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
