// 练习 10.3：一堆取不动就输
#include <algorithm>
#include <cstdio>
using namespace std;

int a[1005], step[100005];

void solve() {
    int n, x, y;
    scanf("%d %d %d", &n, &x, &y);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int largest = *max_element(a, a + n), first_end = largest;
    for (int i = 0; i <= largest; i++) {
        int fastest_win = 0, slowest = 0;
        for (int take : {x, y}) {
            if (take > i) continue;
            int length = step[i - take] + 1;
            slowest = max(slowest, length);
            if (length % 2 && (fastest_win == 0 || length < fastest_win)) fastest_win = length;
        }
        step[i] = fastest_win ? fastest_win : slowest;
    }
    for (int i = 0; i < n; i++) first_end = min(first_end, step[a[i]]);
    puts(first_end % 2 ? "First" : "Second");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
