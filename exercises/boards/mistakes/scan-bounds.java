// Mistake: the up-left scan uses j > 0, so it never looks at column 0.
import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] line : grid) Arrays.fill(line, '.');
        List<List<String>> out = new ArrayList<>();
        fill(grid, 0, out);
        return out;
    }
    boolean free(char[][] g, int r, int c) {
        for (int i = 0; i < r; i++) if (g[i][c] == 'Q') return false;
        for (int i = r - 1, j = c - 1; i >= 0 && j > 0; i--, j--) if (g[i][j] == 'Q') return false;
        for (int i = r - 1, j = c + 1; i >= 0 && j < g.length; i--, j++) if (g[i][j] == 'Q') return false;
        return true;
    }
    void fill(char[][] g, int r, List<List<String>> out) {
        if (r == g.length) {
            List<String> rows = new ArrayList<>();
            for (char[] line : g) rows.add(new String(line));
            out.add(rows);
            return;
        }
        for (int c = 0; c < g.length; c++) {
            if (!free(g, r, c)) continue;
            g[r][c] = 'Q';
            fill(g, r + 1, out);
            g[r][c] = '.';
        }
    }
}
