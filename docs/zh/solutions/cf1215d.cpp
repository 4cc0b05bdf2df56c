// 练习 6.3：幸运车票
#include <cstdio>

char s[200005];

int main() {
    int n, lead = 0;  // 两半之差的两倍，问号按 4.5 计
    scanf("%d %s", &n, s);
    for (int i = 0; i < n; i++) {
        int twice = s[i] == '?' ? 9 : 2 * (s[i] - '0');
        lead += i < n / 2 ? twice : -twice;
    }
    puts(lead != 0 ? "Monocarp" : "Bicarp");
}
