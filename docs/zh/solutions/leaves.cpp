// 练习 4.4：摘叶子
#include <cstdio>
#include <vector>
using namespace std;

vector<int> adj[1005];

// length：从上一个分叉之下（或从根）数到 u，一共几个点。
bool has_odd_chain(int u, int parent, int length) {
    int children = adj[u].size() - (parent != 0);
    if (children == 0) return length % 2;
    for (int v : adj[u])
        if (v != parent && has_odd_chain(v, u, children == 1 ? length + 1 : 1)) return true;
    return false;
}

void solve() {
    int n;
    scanf("%d", &n);
    for (int u = 1; u <= n; u++) adj[u].clear();
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    puts(has_odd_chain(1, 0, 1) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
