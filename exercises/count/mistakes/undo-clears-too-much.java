// Mistake: lifting a queen unmarks all her squares, even those another queen attacks.
public class NQueens {
    public static int countNQueens(int n) {
        return go(new boolean[n][n], 0, n);
    }

    static void mark(boolean[][] hit, int row, int col, int n, boolean value) {
        for (int d = 1; row + d < n; d++) {
            hit[row + d][col] = value;
            if (col - d >= 0) hit[row + d][col - d] = value;
            if (col + d < n) hit[row + d][col + d] = value;
        }
    }

    static int go(boolean[][] hit, int row, int n) {
        if (row == n) return 1;
        int sum = 0;
        for (int col = 0; col < n; col++) {
            if (hit[row][col]) continue;
            mark(hit, row, col, n, true);
            sum += go(hit, row + 1, n);
            mark(hit, row, col, n, false);
        }
        return sum;
    }
}
