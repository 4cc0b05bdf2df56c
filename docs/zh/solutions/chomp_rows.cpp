// 练习 4.2：两行的 Chomp
#include <cstdio>

void solve() {
    int a, b;
    scanf("%d %d", &a, &b);
    puts(a != b + 1 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
