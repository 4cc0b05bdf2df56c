// 练习 3.5：比谁的异或和大
#include <cstdio>

int a[100005];

void solve() {
    int n, top = 0, ones = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        top ^= a[i];
    }
    while (top & (top - 1)) top &= top - 1;  // 只留下最高位
    for (int i = 0; i < n; i++) ones += (a[i] & top) != 0;
    puts(top == 0 ? "DRAW" : ones % 4 == 3 && (n - ones) % 2 == 0 ? "LOSE" : "WIN");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
