// Seven piles of up to seven stones, from one of which a move takes one or two: 2,097,152 states
// and 23,855,104 moves. As it stands, this is a rule file. With -DBY_HAND it is the search that a
// person would write in its place, over the same states.
// input: a[7]=0..7
// answers: First, Second
#include <iostream>
#include <string>
#include <unordered_map>

template <class Visit>
void for_each_move(std::string state, Visit visit) {
    for (size_t at = 0; at < state.size(); at += 2) {
        char pile = state[at];
        for (int take = 1; take <= 2 && pile - take >= '0'; take++) {
            state[at] = char(pile - take);
            visit(state);
        }
        state[at] = pile;
    }
}

#ifdef BY_HAND
std::unordered_map<std::string, int> known;

int grundy(const std::string& state) {
    auto found = known.find(state);
    if (found != known.end()) return found->second;
    unsigned seen = 0;
    for_each_move(state, [&](const std::string& next) { seen |= 1u << grundy(next); });
    return known[state] = __builtin_ctz(~seen);
}

int main() {
    std::string state;
    std::getline(std::cin, state);
    std::cout << (grundy(state) != 0 ? "First\n" : "Second\n");
}
#else
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    for (std::string state, line; std::getline(std::cin, state); line.clear()) {
        for_each_move(state, [&](const std::string& next) { line.append(next) += ','; });
        std::cout << line << '\n';
    }
}
#endif
