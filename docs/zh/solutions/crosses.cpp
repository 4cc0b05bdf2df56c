// 练习 8.3：三个叉
#include <algorithm>
#include <cstdio>
using namespace std;

int sg[2001], seen[4096];

int main() {
    int t, known = 0;
    scanf("%d", &t);
    for (int size; t--;) {
        scanf("%d", &size);
        while (known < size) {
            int n = ++known;
            for (int i = 1; i <= n; i++) seen[sg[max(i - 3, 0)] ^ sg[max(n - i - 2, 0)]] = n;
            while (seen[sg[n]] == n) sg[n]++;
        }
        puts(sg[size] ? "First" : "Second");
    }
}
