// 练习 11.2：加号与减号
#include <algorithm>
#include <cstdio>
using namespace std;

char g[2005][2005];
int f[2005];  // 滚动数组：f[j] 是当前行的值，尚未更新时是下一行的

int gain(int i, int j) { return g[i][j] == '+' ? 1 : -1; }

int main() {
    int h, w;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) scanf("%s", g[i]);
    for (int i = h - 1; i >= 0; i--)
        for (int j = w - 1; j >= 0; j--) {
            int best = i == h - 1 && j == w - 1 ? 0 : -h - w;
            if (i + 1 < h) best = max(best, gain(i + 1, j) - f[j]);
            if (j + 1 < w) best = max(best, gain(i, j + 1) - f[j + 1]);
            f[j] = best;
        }
    puts(f[0] > 0 ? "Takahashi" : f[0] < 0 ? "Aoki" : "Draw");
}
