class Main {
    static int n;
    public static void main(String[] args) {
        if (args.length != 1) { System.out.println("Usage: nqueens N"); System.exit(1); }
        try { n = Integer.parseInt(args[0]); }
        catch (NumberFormatException e) { System.out.println("N must be a number"); System.exit(1); }
        if (n < 4) { System.out.println("N must be at least 4"); System.exit(1); }
        for (int first = 0; first < n; first++) {
            int[][] q = new int[n][];
            q[0] = new int[] {0, first};
            int placed = 1;
            for (int r = 1; r < n && placed == r; r++) {
                for (int c = 0; c < n; c++) {
                    boolean ok = true;
                    for (int i = 0; i < r; i++)
                        if (q[i][1] == c || Math.abs(q[i][1] - c) == r - i) ok = false;
                    if (ok) { q[placed++] = new int[] {r, c}; break; }
                }
            }
            if (placed == n) System.out.println(java.util.Arrays.deepToString(q));
        }
    }
}
