public class NQueens {
    public static long countNQueens(int n) { return walk((1 << n) - 1, 0, 0, 0); }
    static int walk(int full, int cols, int a, int b) {
        if (cols == full) return 1;
        int ways = 0;
        for (int free = full & ~(cols | a | b); free != 0; free &= free - 1) {
            int bit = Integer.lowestOneBit(free);
            ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
        }
        return ways;
    }
    public static void main(String[] args) {
        int[] known = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
        for (int n = 1; n <= 10; n++) System.out.println(countNQueens(n) == known[n - 1]);
    }
}
