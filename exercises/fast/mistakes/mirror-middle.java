// Mistake: mirrors the left half, but doubles an odd board's middle column too.

public class Fast {
    public int fastNQueens(int n) {
        int full = (1 << n) - 1;
        int total = 0;
        for (int column = 0; column < (n + 1) / 2; column++) {
            total += 2 * startingAt(column, full);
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
            ways += count(full, columns | bit, (down | bit) << 1, (up | bit) >> 1);
        }
        return ways;
    }
}
