// 练习 6.1：重排成回文
#include <cstdio>

int main() {
    char s[1005];
    scanf("%s", s);
    int odd_letters = 0;
    for (int i = 0; s[i]; i++) odd_letters ^= 1 << (s[i] - 'a');
    int k = __builtin_popcount(odd_letters);
    puts(k == 0 || k % 2 ? "First" : "Second");
}
