// 练习 8.1：缺了几个的木瓶
#include <cstdio>

int sg[84];
char pins[100005];

int main() {
    for (int n = 1; n < 84; n++) {
        bool seen[256] = {};
        for (int rest = n - 2; rest < n; rest++)
            for (int a = 0; a <= rest; a++) seen[sg[a] ^ sg[rest - a]] = true;
        while (seen[sg[n]]) sg[n]++;
    }
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%s", pins);
        int s = 0;
        for (int i = 0, run = 0; pins[i]; i++) {
            run = pins[i] == '1' ? run + 1 : 0;
            if (pins[i + 1] != '1') s ^= sg[run < 84 ? run : 72 + run % 12];
        }
        puts(s ? "First" : "Second");
    }
}
