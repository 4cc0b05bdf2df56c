// 第 6 章里的猜想。它是错的，用来演示对拍。
#include <cstdio>

int main() {
    int n, odd = 0;
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) {
        scanf("%d", &x);
        odd += x % 2;
    }
    bool win = n <= 2 ? n == 1 : odd % 2 == 1;
    puts(win ? "Fennec" : "Snuke");
}
