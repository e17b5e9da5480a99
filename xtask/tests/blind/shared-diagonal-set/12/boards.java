import java.util.*;
class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> all = new ArrayList<>();
        go(n, new ArrayList<>(), new HashSet<>(), new HashSet<>(), all);
        return all;
    }
    void go(int n, List<String> rows, Set<Integer> cols, Set<Integer> diag, List<List<String>> all) {
        int r = rows.size();
        if (r == n) { all.add(new ArrayList<>(rows)); return; }
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || diag.contains(c - r) || diag.contains(c + r)) continue;
            cols.add(c); diag.add(c - r); diag.add(c + r);
            rows.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            go(n, rows, cols, diag, all);
            rows.remove(r);
            cols.remove(c); diag.remove(c - r); diag.remove(c + r);
        }
    }
}
