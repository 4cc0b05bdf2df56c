// Every winning first bite of every board up to N x N, by a plain sieve: rank the positions,
// keep a bit for each, and from each lost one mark all that have a bite to it.
// Takes N as its argument, and prints "rows columns row column" for each bite.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

static int side, height[32];
static uint64_t lower[33][34];  // The ways to fill the columns from c on with heights below h.
static std::vector<uint64_t> won;

// Marks each way to raise this column, with or without the rest of its run of equal heights.
static void raise(int column, int highest, uint64_t rank) {
    bool run_goes_on = column + 1 < side && height[column + 1] == height[column];
    rank -= lower[column][height[column]];
    for (int h = height[column] + 1; h <= highest; h++) {
        uint64_t raised = rank + lower[column][h];
        won[raised / 64] |= 1ULL << raised % 64;
        if (run_goes_on) raise(column + 1, h, raised);
    }
}

// A lost position of one or two steps is what a winning bite leaves of some boards.
static void print_bites() {
    int whole = 0;
    while (whole < side && height[whole] == height[0]) whole++;
    int end = whole;
    while (end < side && height[end] == height[whole]) end++;
    if (whole < side && height[whole] > 0 && (end == side || height[end] == 0)) {
        printf("%d %d %d %d\n", height[0], end, height[whole] + 1, whole + 1);
    } else if (height[0] == 1 && whole == 1) {
        for (int n = 2; n <= side; n++) printf("1 %d 1 2\n%d 1 2 1\n", n, n);
    }
}

int main(int, char **argv) {
    side = atoi(argv[1]);
    for (int h = 0; h <= side + 1; h++) lower[side][h] = 1;
    for (int c = side - 1; c >= 0; c--) {
        for (int h = 1; h <= side + 1; h++) lower[c][h] = lower[c][h - 1] + lower[c + 1][h];
    }
    uint64_t positions = lower[0][side + 1];
    won.assign(positions / 64 + 1, 0);
    won[0] = 1;  // The poison is gone, so the player to move has won.
    for (uint64_t word = 0; word < won.size(); word++) {
        while (~won[word]) {
            uint64_t rank = 64 * word + __builtin_ctzll(~won[word]), rest = rank;
            if (rank >= positions) break;
            won[word] |= 1ULL << rank % 64;
            for (int c = 0; c < side; c++) {
                for (height[c] = 0; lower[c][height[c] + 1] <= rest;) height[c]++;
                rest -= lower[c][height[c]];
            }
            print_bites();
            for (int c = 0; c < side; c++) raise(c, c ? height[c - 1] : side, rank);
        }
    }
}
