// 练习 6.4：异或成零
#include <cstdio>

int a[400005];

int main() {
    int n, s = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        s ^= a[i];
    }
    bool win = n % 2;
    for (int i = 0; i < n; i++)
        if (a[i] == s) win = true;
    puts(win ? "Win" : "Lose");
}
