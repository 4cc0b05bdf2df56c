// 练习 5.3：会斜跳的棋子
#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    long long k, n, m;
    scanf("%lld %lld %lld", &k, &n, &m);
    long long x = min(n, m), flips = k > 1 ? x / (k + 1) : 0;
    puts(x % (k + 1) == 0 || (n + m + flips) % 2 ? "+" : "-");
}
