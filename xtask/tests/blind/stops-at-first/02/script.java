import java.util.*;
class NQueens {
    static int n;
    static boolean solve(List<List<Integer>> qs) {
        int r = qs.size();
        if (r == n) { System.out.println(qs); return true; }
        boolean found = false;
        for (int c = 0; c < n; c++) {
            boolean ok = true;
            for (List<Integer> q : qs)
                if (q.get(1) == c || Math.abs(q.get(1) - c) == r - q.get(0)) ok = false;
            if (!ok) continue;
            qs.add(Arrays.asList(r, c));
            found = found || solve(qs);
            qs.remove(r);
        }
        return found;
    }
    public static void main(String[] args) {
        if (args.length != 1) { System.out.println("Usage: nqueens N"); System.exit(1); }
        try { n = Integer.parseInt(args[0]); }
        catch (NumberFormatException e) { System.out.println("N must be a number"); System.exit(1); }
        if (n < 4) { System.out.println("N must be at least 4"); System.exit(1); }
        solve(new ArrayList<>());
    }
}
