public class Count {
    private boolean[] columnTaken;
    private boolean[] diagonalTaken;
    private boolean[] antiDiagonalTaken;

    /** Counts the solutions, with a flag for each column and each diagonal. */
    public int countNQueens(int n) {
        columnTaken = new boolean[n];
        diagonalTaken = new boolean[2 * n];
        antiDiagonalTaken = new boolean[2 * n];
        return countFrom(0, n);
    }

    private int countFrom(int row, int n) {
        if (row == n) {
            return 1;
        }
        int ways = 0;
        for (int column = 0; column < n; column++) {
            int down = row - column + n; // adding n keeps the index from being negative
            int up = row + column;
            if (!columnTaken[column] && !diagonalTaken[down] && !antiDiagonalTaken[up]) {
                mark(column, down, up, true);
                ways += countFrom(row + 1, n);
                mark(column, down, up, false);
            }
        }
        return ways;
    }

    private void mark(int column, int down, int up, boolean taken) {
        columnTaken[column] = taken;
        diagonalTaken[down] = taken;
        antiDiagonalTaken[up] = taken;
    }
}
