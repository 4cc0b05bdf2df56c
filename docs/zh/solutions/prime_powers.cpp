// 练习 14.3：一起除
#include <cstdio>
#include <map>
using namespace std;

map<int, int> memo;

// mask 的第 e 位表示有一个数的指数是 e；第 0 位没有用，总是清零。
int grundy(int mask) {
    if (memo.count(mask)) return memo[mask];
    int seen = 0, mex = 0;
    for (int k = 1; mask >> k; k++) seen |= 1 << grundy((mask >> k | mask % (1 << k)) & ~1);
    while (seen >> mex & 1) mex++;
    return memo[mask] = mex;
}

void solve() {
    int n, s = 0;
    scanf("%d", &n);
    map<int, int> exponents;
    for (int x; n--;) {
        scanf("%d", &x);
        for (int p = 2; p * p <= x; p++) {
            int e = 0;
            for (; x % p == 0; x /= p) e++;
            if (e > 0) exponents[p] |= 1 << e;
        }
        if (x > 1) exponents[x] |= 1 << 1;
    }
    for (auto entry : exponents) s ^= grundy(entry.second);
    puts(s ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
