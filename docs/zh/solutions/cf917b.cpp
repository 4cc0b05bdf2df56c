// 练习 11.4：各走各的棋子
#include <cstdio>
#include <vector>
using namespace std;

int to[4955];
char letter[4955];
vector<int> edges_at[105];
bool known[105][105][26], result[105][105][26];

bool wins(int mine, int yours, int last) {
    if (known[mine][yours][last]) return result[mine][yours][last];
    known[mine][yours][last] = true;
    for (int e : edges_at[mine])
        if (letter[e] - 'a' >= last && !wins(yours, to[e], letter[e] - 'a'))
            return result[mine][yours][last] = true;
    return false;
}

int main() {
    int n, m, u, v;
    scanf("%d %d %d %d", &n, &m, &u, &v);
    for (int e = 0, from; e < m; e++) {
        scanf("%d %d", &from, &to[e]);
        edges_at[from].push_back(e);
    }
    scanf("%s", letter);
    puts(wins(u, v, 0) ? "A" : "B");
}
