// 练习 15.3：翻地毯
#include <cstdio>

unsigned memo[256][256];  // 0 表示还没算过

// x 和 y 都不超过 bits 位，bits 是 2 的幂
unsigned product(unsigned x, unsigned y, int bits) {
    if (x <= 1 || y <= 1) return x * y;
    if (bits <= 8 && memo[x][y] != 0) return memo[x][y];
    int half = bits / 2;
    unsigned f = 1u << half, a = x / f, b = x % f, c = y / f, d = y % f;
    unsigned bd = product(b, d, half);
    unsigned high = product(a ^ b, c ^ d, half) ^ bd;
    unsigned low = product(product(a, c, half), f / 2, half) ^ bd;
    if (bits <= 8) memo[x][y] = high * f + low;
    return high * f + low;
}

void solve() {
    int n;
    scanf("%d", &n);
    unsigned s = 0;
    for (int a, b; n--;) {
        scanf("%d %d", &a, &b);
        s ^= product(a & -a, b & -b, 32);
    }
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
