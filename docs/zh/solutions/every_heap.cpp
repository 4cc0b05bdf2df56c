// 练习 10.2：每堆都要取
#include <algorithm>
#include <cstdio>
using namespace std;

void solve() {
    int n, m, largest = 0;
    scanf("%d %d", &n, &m);
    for (int x; n--;) {
        scanf("%d", &x);
        largest = max(largest, x);
    }
    puts(largest % (m + 1) != 0 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
