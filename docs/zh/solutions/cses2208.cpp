// 练习 2.2：每堆一个
#include <cstdio>

void solve() {
    int n, any_odd = 0;
    scanf("%d", &n);
    for (int x; n--;) {
        scanf("%d", &x);
        any_odd |= x % 2;
    }
    puts(any_odd ? "first" : "second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
