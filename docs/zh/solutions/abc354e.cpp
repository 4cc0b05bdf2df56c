// 练习 11.1：成对拿牌
#include <cstdio>

int n, a[18], b[18];
bool known[1 << 18], result[1 << 18];

bool wins(int left) {
    if (known[left]) return result[left];
    known[left] = true;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++) {
            int two = 1 << i | 1 << j;
            if ((left & two) == two && (a[i] == a[j] || b[i] == b[j]) && !wins(left ^ two))
                return result[left] = true;
        }
    return false;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &a[i], &b[i]);
    puts(wins((1 << n) - 1) ? "Takahashi" : "Aoki");
}
