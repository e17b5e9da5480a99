import java.util.*;
class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<int[]> found = new ArrayList<>();
        search(new int[n], 0, found);
        List<List<String>> res = new ArrayList<>();
        for (int[] q : found) {
            List<String> b = new ArrayList<>();
            for (int c : q) b.add(".".repeat(c) + "Q" + ".".repeat(n - 1 - c));
            res.add(b);
        }
        return res;
    }
    void search(int[] q, int r, List<int[]> found) {
        if (r == q.length) { found.add(q); return; }
        next:
        for (int c = 0; c < q.length; c++) {
            for (int i = 0; i < r; i++) if (q[i] == c || Math.abs(q[i] - c) == r - i) continue next;
            q[r] = c;
            search(q, r + 1, found);
        }
    }
}
