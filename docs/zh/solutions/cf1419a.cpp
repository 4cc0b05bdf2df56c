// 练习 6.2：划数字
#include <cstdio>

void solve() {
    int n;
    char s[1005];
    scanf("%d %s", &n, s + 1);
    bool owner_wins = false;  // 最后一个数字的主人，能否留下对自己有利的数字
    for (int i = n; i >= 1; i -= 2)
        if ((s[i] - '0') % 2 == n % 2) owner_wins = true;
    puts(owner_wins == (n % 2 == 1) ? "1" : "2");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
