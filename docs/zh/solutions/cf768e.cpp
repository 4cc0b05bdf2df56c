// 练习 7.1：不许重复的 Nim
#include <cstdio>

int main() {
    int n, s = 0;
    scanf("%d", &n);
    for (int size; n--;) {
        scanf("%d", &size);
        int k = 0;
        while (size > k) size -= ++k;
        s ^= k;
    }
    puts(s ? "NO" : "YES");
}
