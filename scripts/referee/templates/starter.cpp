#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    for (int n; scanf("%d", &n) == 1; puts("")) {
        std::vector<long long> piles(n);
        for (long long &pile : piles) scanf("%lld", &pile);
        for (int i = 0; i < n; i++) {
            for (int take = 1; take <= 2 && take <= piles[i]; take++) {
                std::vector<long long> after = piles;
                after[i] -= take;
                // Where order does not matter, sorting makes the states far fewer.
                std::sort(after.begin(), after.end());
                printf("%d", n);
                for (long long pile : after) printf(" %lld", pile);
                printf(", ");
            }
        }
    }
}
