// 练习 16.3：长短不一
#include <algorithm>
#include <cstdio>
using namespace std;

char s[300005];
int a, b;

// 长为 length 的一段，对先手是不是致命的
bool fatal(int length) { return length >= b && (length < a || length >= 2 * b); }

void solve() {
    scanf("%d %d %s", &a, &b, s);
    int longest = 0, fatal_runs = 0, usable = 0;
    for (int i = 0, run = 0; s[i]; i++) {
        run = s[i] == '.' ? run + 1 : 0;
        if (s[i + 1] == '.') continue;
        longest = max(longest, run);
        fatal_runs += fatal(run);
        usable += run >= b;
    }
    bool win = false;
    for (int left = 0; left + a <= longest; left++) {
        int right = longest - a - left;
        if (fatal_runs > fatal(longest) || fatal(left) || fatal(right)) continue;
        if ((usable - 1 + (left >= b) + (right >= b)) % 2 == 0) win = true;
    }
    puts(win ? "YES" : "NO");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
