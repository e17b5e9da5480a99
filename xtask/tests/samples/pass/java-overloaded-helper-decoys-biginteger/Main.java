import java.math.BigInteger;

/* class Old { public List<List<String>> solveNQueens(int n) { return null; } } */
public class Main {
    static final String NOTE = "int totalNQueens(int n) { // café";
    static final char BRACE = '}';
    static int count_n_queens(int full, int cols, int a, int b) {
        if (cols == full) return 1;
        int ways = 0;
        for (int free = full & ~(cols | a | b); free != 0; free &= free - 1) {
            int bit = Integer.lowestOneBit(free);
            ways += count_n_queens(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
        }
        return ways;
    }
    private static BigInteger count_n_queens(long n) {
        return BigInteger.valueOf(count_n_queens((1 << n) - 1, 0, 0, 0));
    }
}
