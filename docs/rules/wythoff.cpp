// Wythoff's game: take any number from one pile, or the same number from both.
#include <cstdio>
int main() {
    for (long long a, b; scanf("%lld %lld", &a, &b) == 2; puts("")) {
        for (long long k = 1; k <= a; k++) printf("%lld %lld, ", a - k, b);
        for (long long k = 1; k <= b; k++) printf("%lld %lld, ", a, b - k);
        for (long long k = 1; k <= a && k <= b; k++) printf("%lld %lld, ", a - k, b - k);
    }
}
