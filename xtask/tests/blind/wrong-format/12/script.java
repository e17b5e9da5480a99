import java.util.Arrays;
class Queens {
    static int n;
    static void tryRow(int[] cols, int row) {
        if (row == n) { System.out.println(Arrays.toString(cols)); return; }
        for (int c = 0; c < n; c++) {
            boolean safe = true;
            for (int r = 0; r < row && safe; r++)
                safe = cols[r] != c && Math.abs(cols[r] - c) != row - r;
            if (safe) { cols[row] = c; tryRow(cols, row + 1); }
        }
    }
    public static void main(String[] args) {
        if (args.length != 1) { System.out.println("Usage: nqueens N"); System.exit(1); }
        try { n = Integer.parseInt(args[0]); }
        catch (NumberFormatException e) { System.out.println("N must be a number"); System.exit(1); }
        if (n < 4) { System.out.println("N must be at least 4"); System.exit(1); }
        tryRow(new int[n], 0);
    }
}
