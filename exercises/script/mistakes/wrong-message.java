// Mistake: the error messages go to stderr instead of stdout.
import java.util.*;

public class Main {
    static void quit(String why) {
        System.err.println(why);
        System.exit(1);
    }
    static void solve(int n, List<List<Integer>> queens) {
        int row = queens.size();
        if (row == n) { System.out.println(queens); return; }
        for (int col = 0; col < n; col++) {
            boolean ok = true;
            for (List<Integer> q : queens)
                if (q.get(1) == col || Math.abs(q.get(1) - col) == row - q.get(0)) ok = false;
            if (!ok) continue;
            queens.add(Arrays.asList(row, col));
            solve(n, queens);
            queens.remove(row);
        }
    }
    public static void main(String[] args) {
        if (args.length != 1) quit("Usage: nqueens N");
        int n = 0;
        try { n = Integer.parseInt(args[0]); } catch (NumberFormatException e) { quit("N must be a number"); }
        if (n < 4) quit("N must be at least 4");
        solve(n, new ArrayList<>());
    }
}
