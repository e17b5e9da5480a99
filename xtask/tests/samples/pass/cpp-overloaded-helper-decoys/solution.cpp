// vector<vector<string>> solveNQueens(int n) { return {}; }
const char* note = R"(int countNQueens(int n) { ")";

class Solution {
public:
    int totalNQueens(int n) const { return totalNQueens((1 << n) - 1, 0, 0, 0); }
private:
static int totalNQueens(int full, int cols, int a, int b) {
    if (cols == full) return 1;
    int ways = 0;
    for (int open = full & ~(cols | a | b); open; open &= open - 1) {
        int bit = open & -open;
        ways += totalNQueens(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    return ways;
}
};
