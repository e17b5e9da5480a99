package school.week4; import java.util.*;

public class NQueens {
    ArrayList<String[]> solveNQueens(int n) {
        ArrayList<String[]> all = new ArrayList<>();
        for (int[] q : place(new int[n], 0, new ArrayList<>())) {
            String[] rows = new String[n];
            for (int r = 0; r < n; r++) rows[r] = ".".repeat(n - q[r] - 1) + "Q" + ".".repeat(q[r]);
            all.add(rows);
        }
        return all;
    }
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
}
