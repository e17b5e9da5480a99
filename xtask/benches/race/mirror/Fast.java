public class Fast {
    /** The starter, with mirroring alone. */
    public int fastNQueens(int n) {
        return countFrom(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    private int countFrom(int row, int n, boolean[] columns, boolean[] downs, boolean[] ups) {
        if (row == n) {
            return 1;
        }
        int ways = 0;
        for (int column = 0, end = row == 0 ? (n + 1) / 2 : n; column < end; column++) {
            int down = row - column + n;
            int up = row + column;
            if (!columns[column] && !downs[down] && !ups[up]) {
                columns[column] = downs[down] = ups[up] = true;
                ways += (row == 0 && 2 * column + 1 < n ? 2 : 1) * countFrom(row + 1, n, columns, downs, ups);
                columns[column] = downs[down] = ups[up] = false;
            }
        }
        return ways;
    }
}
