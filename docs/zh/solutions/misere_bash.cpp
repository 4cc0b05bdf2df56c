// 练习 9.1：反常的多堆巴什博弈
#include <cstdio>

void solve() {
    int n, m, s = 0;
    bool has_big = false;
    scanf("%d %d", &n, &m);
    for (int x; n--;) {
        scanf("%d", &x);
        s ^= x % (m + 1);
        if (x % (m + 1) > 1) has_big = true;
    }
    puts(has_big == (s != 0) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
