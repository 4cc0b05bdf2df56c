// 练习 7.2：取 l 到 r 个
#include <cstdio>

int main() {
    int n, l, r, s = 0;
    scanf("%d %d %d", &n, &l, &r);
    for (int x; n--;) {
        scanf("%d", &x);
        s ^= x % (l + r) / l;
    }
    puts(s ? "First" : "Second");
}
