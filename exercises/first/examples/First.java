import java.util.ArrayList;
import java.util.List;

public class First {
    /** Returns each row's column for the first solution found, or an empty list. */
    public List<Integer> firstNQueens(int n) {
        List<Integer> columns = new ArrayList<>();
        return extend(columns, n) ? columns : List.of();
    }

    private boolean extend(List<Integer> columns, int n) {
        if (columns.size() == n) {
            return true;
        }
        for (int column = 0; column < n; column++) {
            if (isSafe(columns, column)) {
                columns.add(column);
                if (extend(columns, n)) {
                    return true; // leave the queens in place: they are the answer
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
