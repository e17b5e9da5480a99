int walk(int full, int cols, int a, int b) {
    if (cols == full) return 1;
    int ways = 0;
    for (int open = full & ~(cols | a | b); open; open &= open - 1) {
        int bit = open & -open;
        ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    return ways;
}

unsigned long long arrangements(int size) { return walk((1 << size) - 1, 0, 0, 0); }

int main() { return arrangements(4) == 2 ? 0 : 1; }
