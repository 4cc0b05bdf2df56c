// Nim with the fastest kind of contest reader: the file is mapped, eight digits are decoded
// in a step, exactly one separator is assumed, and nothing is checked.
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstdint>
#include <cstdio>
#include <cstring>

static inline uint64_t eight_digits(uint64_t word) {
    word = (word & 0x0f0f0f0f0f0f0f0f) * 2561 >> 8;
    word = (word & 0x00ff00ff00ff00ff) * 6553601 >> 16;
    return (word & 0x0000ffff0000ffff) * 42949672960001 >> 32;
}

static inline uint64_t next_number(const char *&at) {
    uint64_t word;
    memcpy(&word, at, 8);
    if (uint64_t blanks = ~word & 0x1010101010101010) {
        int length = __builtin_ctzll(blanks) >> 3;
        at += length + 1;
        return eight_digits(word << (64 - 8 * length));
    }
    uint64_t value = eight_digits(word);
    for (at += 8; *at >= '0'; at++) value = value * 10 + (*at - '0');
    at++;
    return value;
}

int main() {
    struct stat file;
    fstat(0, &file);
    auto at = (const char *)mmap(nullptr, file.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, 0, 0);
    for (uint64_t cases = next_number(at); cases > 0; cases--) {
        uint64_t sum = 0;
        for (uint64_t piles = next_number(at); piles > 0; piles--) sum ^= next_number(at);
        puts(sum ? "Yes" : "No");
    }
}
