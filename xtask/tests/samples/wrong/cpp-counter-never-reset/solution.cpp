int walk(int full, int cols, int a, int b) {
    if (cols == full) return 1;
    int ways = 0;
    for (int open = full & ~(cols | a | b); open; open &= open - 1) {
        int bit = open & -open;
        ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    return ways;
}

class Solution {
public:
    int totalNQueens(int n) {
        static int total = 0;
        for (int c = 0; c < n; c++) total += walk((1 << n) - 1, 1 << c, 2 << c, (1 << c) >> 1);
        return total;
    }
};
