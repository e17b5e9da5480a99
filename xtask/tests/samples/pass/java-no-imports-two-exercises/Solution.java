class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> all = new ArrayList<>();
        for (int[] q : place(new int[n], 0, new LinkedList<>())) {
            List<String> rows = new ArrayList<>();
            for (int c : q) rows.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            all.add(rows);
        }
        return all;
    }
    public int totalNQueens(int n) { return solveNQueens(n).size(); }
    static List<int[]> place(int[] q, int row, List<int[]> out) {
        if (row == q.length) out.add(q.clone());
        else for (int c = 0; c < q.length; c++) {
            int r = 0;
            while (r < row && q[r] != c && Math.abs(q[r] - c) != row - r) r++;
            q[row] = c;
            if (r == row) place(q, row + 1, out);
        }
        return out;
    }
}
