// 练习 4.1：立体的 Chomp
#include <cstdio>

void solve() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    puts(a > 1 || b > 1 || c > 1 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
