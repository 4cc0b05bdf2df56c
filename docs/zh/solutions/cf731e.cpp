// 练习 11.3：合并前缀
#include <algorithm>
#include <cstdio>
using namespace std;

long long s[200005];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &s[i]);
        s[i] += s[i - 1];
    }
    long long best = s[n];
    for (int j = n - 1; j >= 2; j--) best = max(best, s[j] - best);
    printf("%lld\n", best);
}
