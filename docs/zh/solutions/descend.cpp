// 练习 14.2：跳向子孙
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

char token[100005];
vector<int> adj[100005];
int sum;

int height(int u, int parent) {
    int h = 0;
    for (int v : adj[u])
        if (v != parent) h = max(h, height(v, u) + 1);
    if (token[u] == '1') sum ^= h;
    return h;
}

int main() {
    int n;
    scanf("%d %s", &n, token + 1);
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    height(1, 0);
    puts(sum ? "First" : "Second");
}
