// Reads the input with scanf and does nothing else: as numbers, or with any argument as words.
#include <cstdio>

static char word[1 << 20];

int main(int argc, char **) {
    long long sum = 0, number;
    if (argc > 1) {
        while (scanf("%1048575s", word) == 1) sum += word[0];
    } else {
        while (scanf("%lld", &number) == 1) sum ^= number;
    }
    printf("%lld\n", sum);
}
