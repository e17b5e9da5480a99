import java.util.*;

public class Boards {
    public static char[][][] solveNQueens(int n) {
        List<int[]> found = place(new int[n], 0, new ArrayList<>());
        if (found.isEmpty()) return null;
        char[][][] grids = new char[found.size()][n][n];
        for (int i = 0; i < grids.length; i++)
            for (int r = 0; r < n; r++) {
                Arrays.fill(grids[i][r], '.');
                grids[i][r][found.get(i)[r]] = 'Q';
            }
        return grids;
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
