// 练习 2.1：01 游戏
#include <algorithm>
#include <cstdio>
using namespace std;

void solve() {
    char s[105];
    scanf("%s", s);
    int count[2] = {};
    for (int i = 0; s[i]; i++) count[s[i] - '0']++;
    puts(min(count[0], count[1]) % 2 ? "DA" : "NET");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
