// 练习 13.1：树上散步
#include <cstdio>
#include <vector>
using namespace std;

vector<int> adj[1005];

bool wins(int u, int parent) {
    for (int v : adj[u])
        if (v != parent && !wins(v, u)) return true;
    return false;
}

void solve() {
    int n, start;
    scanf("%d %d", &n, &start);
    for (int u = 1; u <= n; u++) adj[u].clear();
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    puts(wins(start, 0) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
