import java.util.*;

public class NQueens {
    static List<int[]> place(int[] q, int row, List<int[]> out) {
        if (row == q.length) out.add(q.clone());
        else for (int c = 0; c < q.length; c++) {
            int r = 0;
            while (r < row && q[r] != c && Math.abs(q[r] - c) != row - r) r++;
            q[row] = c;
            if (r == row) place(q, row + 1, out);
        }
        return out;
    }
    static void fail(String why) { System.out.println(why); System.exit(1); }
    public static void main(String[] args) {
        if (args.length != 1) fail("Usage: nqueens N");
        int n = 0;
        try { n = Integer.parseInt(args[0]); } catch (NumberFormatException e) { fail("N must be a number"); }
        if (n < 4) fail("N must be at least 4");
        for (int[] q : place(new int[n], 0, new ArrayList<>())) {
            int[][] pairs = new int[n][];
            for (int r = 0; r < n; r++) pairs[r] = new int[] {r, q[r]};
            System.out.println(Arrays.deepToString(pairs));
        }
    }
}
