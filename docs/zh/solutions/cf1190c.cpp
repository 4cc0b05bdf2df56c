// 练习 11.5：刷成同色
#include <cstdio>

int n, k;
char s[100005];
int first[2][100005];  // first[c][i]：下标不小于 i 的第一个 c，没有则是 n
int last[2][100005];   // last[c][i]：下标小于 i 的最后一个 c，没有则是 -1

// 把 [l, r) 刷成 paint 之后，轮到的人能否一步获胜；paint 为 -1 表示不刷
bool can_finish(int l, int r, int paint) {
    for (int c = 0; c < 2; c++) {
        int left = first[c][0] < l ? first[c][0] : c == paint ? l : first[c][r];
        int right = last[c][n] >= r ? last[c][n] : c == paint ? r - 1 : last[c][l];
        if (right - left < k) return true;
    }
    return false;
}

int main() {
    scanf("%d %d %s", &n, &k, s);
    for (int c = 0; c < 2; c++) {
        first[c][n] = n;
        last[c][0] = -1;
        for (int i = n - 1; i >= 0; i--) first[c][i] = s[i] - '0' == c ? i : first[c][i + 1];
        for (int i = 0; i < n; i++) last[c][i + 1] = s[i] - '0' == c ? i : last[c][i];
    }
    bool always_loses = true;
    for (int l = 0; l + k <= n; l++)
        if (!can_finish(l, l + k, 0) || !can_finish(l, l + k, 1)) always_loses = false;
    puts(can_finish(0, 0, -1) ? "tokitsukaze" : always_loses ? "quailty" : "once again");
}
