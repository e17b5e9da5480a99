class Solution {
    public int totalNQueens2(int n) {
        dfs(n, 0);
        return count;
    }
    private int count = 0;
    private final boolean[] col = new boolean[16], up = new boolean[32], down = new boolean[32];

    private void dfs(int n, int r) {
        if (r == n) { count++; return; }
        for (int c = 0; c < n; c++) {
            if (col[c] || up[r + c] || down[r - c + n]) continue;
            col[c] = up[r + c] = down[r - c + n] = true;
            dfs(n, r + 1);
            col[c] = up[r + c] = down[r - c + n] = false;
        }
    }
}
