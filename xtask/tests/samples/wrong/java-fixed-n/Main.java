import java.util.*;

public class Main {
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
    public static void main(String[] args) {
        final int n = 8;
        for (int[] q : place(new int[n], 0, new ArrayList<>())) {
            int[][] pairs = new int[n][];
            for (int r = 0; r < n; r++) pairs[r] = new int[] {r, q[r]};
            System.out.println(Arrays.deepToString(pairs));
        }
    }
}
