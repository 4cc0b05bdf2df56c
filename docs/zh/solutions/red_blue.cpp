// 练习 16.1：红蓝链
#include <cstdio>

void solve() {
    int n, m;
    scanf("%d %d", &n, &m);
    long long sum = 0;
    while (n--) {
        char s[45];
        scanf("%s", s);
        long long unit = 1LL << 40;
        bool changed = false;
        for (int i = 0; i < m; i++) {
            if (s[i] != s[0]) changed = true;
            if (changed) unit /= 2;
            sum += s[i] == 'B' ? unit : -unit;
        }
    }
    puts(sum > 0 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
