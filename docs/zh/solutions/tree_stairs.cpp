// 练习 3.3：树上的阶梯
#include <cstdio>
#include <vector>
using namespace std;

int a[1005];
vector<int> adj[1005];

int odd_depth_xor(int u, int parent, int depth) {
    int s = depth % 2 ? a[u] : 0;
    for (int v : adj[u])
        if (v != parent) s ^= odd_depth_xor(v, u, depth + 1);
    return s;
}

void solve() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    for (int u = 1; u <= n; u++) adj[u].clear();
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    puts(odd_depth_xor(1, 0, 0) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
