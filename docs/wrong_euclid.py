"""A wrong solution to p1290, for trying `cargo referee stress`. It looks only one move ahead."""

for _ in range(int(input())):
    small, large = sorted(map(int, input().split()))
    print("Stan wins" if large == small or large >= 2 * small else "Ollie wins")
