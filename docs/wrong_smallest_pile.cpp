// A tempting mistake for rules/smallest_pile.py: piles of one stone are forced moves, and the
// first player with a choice wins. It forgets that nobody may ever get a choice.
#include <cstdio>

int main() {
    int n, pile, ones = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    while (n-- > 0 && std::scanf("%d", &pile) == 1) ones += pile == 1;
    std::puts(ones % 2 == 0 ? "Alice" : "Bob");
}
