class Solution {
    private int total;
    public int totalNQueens(int n) {
        total = 0;
        int[] p = new int[n];
        for (int i = 0; i < n; i++) p[i] = i;
        arrange(p, 0);
        return total;
    }
    private void arrange(int[] p, int k) {
        if (k == p.length) { total++; return; }
        for (int i = k; i < p.length; i++) {
            int t = p[k]; p[k] = p[i]; p[i] = t;
            arrange(p, k + 1);
            t = p[k]; p[k] = p[i]; p[i] = t;
        }
    }
}
