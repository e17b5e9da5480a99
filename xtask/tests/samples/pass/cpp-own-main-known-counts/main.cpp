#include <cassert>
#include <cstdio>

int walk(int full, int cols, int a, int b) {
    if (cols == full) return 1;
    int ways = 0;
    for (int open = full & ~(cols | a | b); open; open &= open - 1) {
        int bit = open & -open;
        ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    return ways;
}

long long count_n_queens(int n) { return walk((1 << n) - 1, 0, 0, 0); }

int main() {
    int known[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    for (int n = 1; n <= 10; n++) assert(count_n_queens(n) == known[n - 1]);
    puts("all good");
}
