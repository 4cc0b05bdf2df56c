// Nim with the usual contest fast reader: fread into a buffer, then a byte at a time.
#include <cstdint>
#include <cstdio>

static char buffer[1 << 16];
static char *at = buffer, *end = buffer;

static inline int next_byte() {
    if (at == end) {
        at = buffer;
        end = buffer + fread(buffer, 1, sizeof buffer, stdin);
        if (at == end) return EOF;
    }
    return *at++;
}

static inline uint64_t next_number() {
    int byte = next_byte();
    while (byte != EOF && byte < '0') byte = next_byte();
    uint64_t value = 0;
    for (; byte >= '0'; byte = next_byte()) value = value * 10 + (byte - '0');
    return value;
}

int main() {
    for (uint64_t cases = next_number(); cases > 0; cases--) {
        uint64_t sum = 0;
        for (uint64_t piles = next_number(); piles > 0; piles--) sum ^= next_number();
        puts(sum ? "Yes" : "No");
    }
}
