// 练习 13.3：和为质数的接龙
#include <cstdio>

int n, a[205], mate[205], visited[205];

bool is_prime(int x) {
    for (int d = 2; d * d <= x; d++)
        if (x % d == 0) return false;
    return true;
}

bool augment(int u, int round) {
    for (int v = 1; v <= n; v++) {
        if (v == u || visited[v] == round || !is_prime(a[u] + a[v])) continue;
        visited[v] = round;
        if (mate[v] == 0 || augment(mate[v], round)) {
            mate[v] = u;
            return true;
        }
    }
    return false;
}

void solve() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        mate[i] = visited[i] = 0;
    }
    for (int u = 2; u <= n; u++)
        if (a[u] % 2 == a[1] % 2) augment(u, u);
    puts(augment(1, 1) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
