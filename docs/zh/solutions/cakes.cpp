// 练习 16.2：切蛋糕
#include <cstdio>

void solve() {
    int n;
    scanf("%d", &n);
    long long sum = 0;
    for (int rows, columns; n--;) {
        scanf("%d %d", &rows, &columns);
        while (rows > 1 && columns > 1) {
            rows /= 2;
            columns /= 2;
        }
        sum += columns - rows;
    }
    puts(sum > 0 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
