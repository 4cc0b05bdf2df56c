// 练习 9.2：反常的威佐夫博弈
#include <algorithm>
#include <cstdio>
using namespace std;

bool at_most(long long x, long long k) { return x * x <= x * k + k * k; }

bool lost(long long a, long long b) {
    if (b <= 2) return (a == 0 && b == 1) || a == 2;
    return at_most(a, b - a) && !at_most(a + 1, b - a);
}

void solve() {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    puts(lost(min(a, b), max(a, b)) ? "Second" : "First");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
