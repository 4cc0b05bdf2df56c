// 练习 2.3：不能取同一堆
#include <algorithm>
#include <cstdio>
using namespace std;

void solve() {
    int n, sum = 0, largest = 0;
    scanf("%d", &n);
    for (int x; n--;) {
        scanf("%d", &x);
        sum += x;
        largest = max(largest, x);
    }
    puts(2 * largest > sum || sum % 2 ? "T" : "HL");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
