class Solution {
    public int countNQueens(int n) {
        return solve((1 << n) - 1, 0, 0, 0);
    }
    int solve(int all, int col, int d1, int d2) {
        if (col == all) return 1;
        int count = 0;
        for (int open = all & ~(col | d1 | d2); open != 0; open &= open - 1) {
            int p = Integer.lowestOneBit(open);
            count += solve(all, col | p, d1 | p, (d2 | p) >> 1);
        }
        return count;
    }
}
