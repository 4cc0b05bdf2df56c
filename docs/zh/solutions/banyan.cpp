// 练习 12.3：榕树
#include <cstdio>
#include <vector>
using namespace std;

char grounded[1005];  // DFS 之后表示子树里有没有着地点
vector<int> adj[1005];

int grundy(int u, int parent) {
    int g = 0;
    for (int v : adj[u]) {
        if (v == parent) continue;
        int child = grundy(v, u);
        g ^= grounded[v] == '1' ? child ^ 1 : child + 1;
        if (grounded[v] == '1') grounded[u] = '1';
    }
    return g;
}

void solve() {
    int n;
    scanf("%d %s", &n, grounded + 1);
    for (int u = 1; u <= n; u++) adj[u].clear();
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    puts(grundy(1, 0) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
