import java.util.*;
class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] b = new char[n][n];
        for (char[] row : b) Arrays.fill(row, '.');
        List<List<String>> out = new ArrayList<>();
        fill(b, 0, out);
        return out;
    }
    void fill(char[][] b, int col, List<List<String>> out) {
        if (col == b.length) {
            List<String> s = new ArrayList<>();
            for (char[] row : b) s.add(new String(row));
            out.add(s);
            return;
        }
        for (int row = 0; row < b.length; row++)
            if (safe(b, row, col)) {
                b[row][col] = 'Q';
                fill(b, col + 1, out);
            }
    }
    boolean safe(char[][] b, int r, int c) {
        for (int j = 0; j < c; j++) if (b[r][j] == 'Q') return false;
        for (int i = r, j = c; i >= 0 && j >= 0; i--, j--) if (b[i][j] == 'Q') return false;
        for (int i = r, j = c; i < b.length && j >= 0; i++, j--) if (b[i][j] == 'Q') return false;
        return true;
    }
}
