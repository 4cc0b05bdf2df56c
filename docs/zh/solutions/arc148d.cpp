// 练习 2.4：模 m 相等
#include <cstdio>
#include <set>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    set<int> odd;  // 出现了奇数次的数
    for (int i = 0, x; i < 2 * n; i++) {
        scanf("%d", &x);
        if (!odd.erase(x)) odd.insert(x);
    }
    bool paired = odd.size() % 4 == 0;
    for (int x : odd)
        if (m % 2 || !odd.count((x + m / 2) % m)) paired = false;
    puts(paired ? "Bob" : "Alice");
}
