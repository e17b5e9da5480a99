import java.util.*;
import java.util.stream.*;

class Main { static String encode(int c, int n) { return ".".repeat(c) + "Q" + ".".repeat(n - 1 - c); } }
class Json { }
class Method { }
class Array {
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
public class Solution {
    public Stream<List<String>> solveNQueens(int n) {
        return Array.place(new int[n], 0, new ArrayList<>()).stream()
            .map(q -> Arrays.stream(q).mapToObj(c -> Main.encode(c, n)).collect(Collectors.toList()));
    }
}
