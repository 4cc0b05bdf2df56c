// 练习 10.1：想动几堆动几堆
#include <cstdio>

void solve() {
    int n, m;
    bool win = false;
    scanf("%d %d", &n, &m);
    for (int x; n--;) {
        scanf("%d", &x);
        if (x % (m + 1) != 0) win = true;
    }
    puts(win ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
