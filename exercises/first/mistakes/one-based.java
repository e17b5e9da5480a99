// Mistake: numbers the columns 1 to N, not 0 to N - 1.

import java.util.ArrayList;
import java.util.List;

public class First {
    public List<Integer> firstNQueens(int n) {
        List<Integer> columns = new ArrayList<>();
        return extend(columns, n) ? columns : List.of();
    }

    private boolean extend(List<Integer> columns, int n) {
        if (columns.size() == n) {
            return true;
        }
        for (int column = 1; column <= n; column++) {
            if (isSafe(columns, column)) {
                columns.add(column);
                if (extend(columns, n)) {
                    return true;
                }
                columns.remove(columns.size() - 1);
            }
        }
        return false;
    }

    private boolean isSafe(List<Integer> columns, int column) {
        int row = columns.size();
        for (int earlier = 0; earlier < row; earlier++) {
            int other = columns.get(earlier);
            if (other == column || Math.abs(other - column) == row - earlier) {
                return false;
            }
        }
        return true;
    }
}
