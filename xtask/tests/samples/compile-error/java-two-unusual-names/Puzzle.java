public class Puzzle {
    public static int planA(int n) { return walk((1 << n) - 1, 0, 0, 0); }
    public static int planB(int n) { return walk(~(-1 << n), 0, 0, 0); }
    static int walk(int full, int cols, int a, int b) {
        if (cols == full) return 1;
        int ways = 0;
        for (int free = full & ~(cols | a | b); free != 0; free &= free - 1) {
            int bit = Integer.lowestOneBit(free);
            ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
        }
        return ways;
    }
}
