// 练习 12.1：花瓣与花茎
#include <cstdio>

void solve() {
    int n, h, k, odd = 0;
    scanf("%d %d %d", &n, &h, &k);
    for (int size; n--;) {
        scanf("%d", &size);
        odd ^= size % 2;
    }
    puts(h + odd != k ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
