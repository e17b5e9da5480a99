public class Fast {
    /** Right, but slow. Make it several times faster. */
    public int fastNQueens(int n) {
        return countFrom(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    private int countFrom(int row, int n, boolean[] columns, boolean[] downs, boolean[] ups) {
        if (row == n) {
            return 1;
        }
        int ways = 0;
        for (int column = 0; column < n; column++) {
            int down = row - column + n;
            int up = row + column;
            if (!columns[column] && !downs[down] && !ups[up]) {
                columns[column] = downs[down] = ups[up] = true;
                ways += countFrom(row + 1, n, columns, downs, ups);
                columns[column] = downs[down] = ups[up] = false;
            }
        }
        return ways;
    }
}
