// 练习 17.1：先亮牌的人
#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    int n, m, best = 0;
    scanf("%d %d", &n, &m);
    while (n--) {
        int least = 1000000000;
        for (int j = 0, x; j < m; j++) {
            scanf("%d", &x);
            least = min(least, x);
        }
        best = max(best, least);
    }
    printf("%d\n", best);
}
