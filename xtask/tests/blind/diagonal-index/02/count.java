class Solution {
    static int search(int r, int n, boolean[] col, boolean[] a, boolean[] b) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (col[c] || a[r + c] || b[r - c]) continue;
            col[c] = a[r + c] = b[r - c] = true;
            ways += search(r + 1, n, col, a, b);
            col[c] = a[r + c] = b[r - c] = false;
        }
        return ways;
    }
    public static int countNQueens(int n) {
        return search(0, n, new boolean[n], new boolean[2 * n - 1], new boolean[2 * n - 1]);
    }
}
