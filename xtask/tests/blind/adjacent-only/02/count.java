class Solution {
    public int countNQueens(int n) { return place(new boolean[n][n], 0, n); }
    private boolean free(boolean[][] b, int r, int c, int n) {
        for (int i = 0; i < r; i++) if (b[i][c]) return false;
        if (r > 0 && c > 0 && b[r - 1][c - 1]) return false;
        if (r > 0 && c < n - 1 && b[r - 1][c + 1]) return false;
        return true;
    }
    private int place(boolean[][] b, int r, int n) {
        if (r == n) return 1;
        int sum = 0;
        for (int c = 0; c < n; c++) {
            if (!free(b, r, c, n)) continue;
            b[r][c] = true;
            sum += place(b, r + 1, n);
            b[r][c] = false;
        }
        return sum;
    }
}
