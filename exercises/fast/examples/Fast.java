public class Fast {
    /** Counts the solutions, with a bit for each attacked square of the current row. */
    public int fastNQueens(int n) {
        int full = (1 << n) - 1;
        int total = 0;
        // A solution that starts in the left half has a mirror image in the right half.
        for (int column = 0; column < n / 2; column++) {
            total += 2 * startingAt(column, full);
        }
        if (n % 2 == 1) {
            total += startingAt(n / 2, full); // the middle column is its own mirror image
        }
        return total;
    }

    private int startingAt(int column, int full) {
        int bit = 1 << column;
        return count(full, bit, bit << 1, bit >> 1);
    }

    private int count(int full, int columns, int down, int up) {
        if (columns == full) {
            return 1;
        }
        int ways = 0;
        int free = full & ~(columns | down | up);
        while (free != 0) {
            int bit = Integer.lowestOneBit(free);
            free ^= bit;
            // One row on, each diagonal attacks one column further along.
            ways += count(full, columns | bit, (down | bit) << 1, (up | bit) >> 1);
        }
        return ways;
    }
}
