// 练习 12.2：砍不断的树枝
#include <cstdio>
#include <vector>
using namespace std;

int a[1005], b[1005], w[1005];
vector<int> edges_at[1005];

int grundy(int u, int came_by) {
    int g = 0;
    for (int e : edges_at[u]) {
        if (e == came_by) continue;
        int child = grundy(a[e] + b[e] - u, e);
        g ^= w[e] == 1 ? child + 1 : child ^ (w[e] % 2);
    }
    return g;
}

void solve() {
    int n;
    scanf("%d", &n);
    for (int u = 1; u <= n; u++) edges_at[u].clear();
    for (int e = 1; e < n; e++) {
        scanf("%d %d", &a[e], &b[e]);
        edges_at[a[e]].push_back(e);
        edges_at[b[e]].push_back(e);
    }
    for (int e = 1; e < n; e++) scanf("%d", &w[e]);
    puts(grundy(1, 0) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
