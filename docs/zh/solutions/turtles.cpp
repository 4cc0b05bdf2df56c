// 练习 7.4：至多翻三枚
#include <cstdio>

char coins[10005];

void solve() {
    scanf("%s", coins);
    int s = 0;
    for (int i = 0; coins[i]; i++)
        if (coins[i] == '1') s ^= 2 * i + (__builtin_popcount(i) % 2 == 0);
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
