class Fast {
int walk(int full, int taken, int left, int right) {
    if (taken == full) return 1;
    int ways = 0;
    for (int open = full & ~(taken | left | right); open != 0; open &= open - 1) {
        int bit = open & -open;
        ways += walk(full, taken | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return ways;
}

int fastNQueens(int n) { return walk((1 << n) - 1, 0, 0, 0); }
}
