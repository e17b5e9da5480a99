public class Count {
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
