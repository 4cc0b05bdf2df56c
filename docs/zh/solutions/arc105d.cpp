// 练习 3.4：先装盘，再 Nim
#include <cstdio>
#include <set>
using namespace std;

void solve() {
    int n;
    scanf("%d", &n);
    set<int> odd;  // 出现了奇数次的硬币数
    for (int i = 0, x; i < n; i++) {
        scanf("%d", &x);
        if (!odd.erase(x)) odd.insert(x);
    }
    puts(n % 2 == 0 && !odd.empty() ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
