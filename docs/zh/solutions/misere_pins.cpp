// 练习 9.3：反常的 Kayles
#include <cstdio>
#include <map>
using namespace std;

// 状态的第 k 个 5 位二进制段，记录长为 k 的排有几个。
map<long long, bool> memo;

long long row(int length) { return length ? 1LL << 5 * length : 0; }

bool wins(long long state) {
    if (state == 0) return true;
    if (memo.count(state)) return memo[state];
    for (int k = 1; k <= 9; k++) {
        if ((state >> 5 * k & 31) == 0) continue;
        for (int rest = k - 2; rest < k; rest++)
            for (int a = 0; 2 * a <= rest; a++)
                if (!wins(state - row(k) + row(a) + row(rest - a))) return memo[state] = true;
    }
    return memo[state] = false;
}

void solve() {
    int n;
    scanf("%d", &n);
    long long state = 0;
    for (int length; n--;) {
        scanf("%d", &length);
        state += row(length);
    }
    puts(wins(state) ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
