import java.util.ArrayList;
import java.util.List;

public class Boards {
    /** Lists the solutions. queens[row] is the column of that row's queen. */
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        fill(new int[n], 0, boards);
        return boards;
    }

    private static void fill(int[] queens, int row, List<List<String>> boards) {
        if (row == queens.length) {
            boards.add(draw(queens));
            return;
        }
        for (int column = 0; column < queens.length; column++) {
            if (isSafe(queens, row, column)) {
                queens[row] = column; // the next try overwrites it, so there is nothing to undo
                fill(queens, row + 1, boards);
            }
        }
    }

    private static boolean isSafe(int[] queens, int row, int column) {
        for (int above = 0; above < row; above++) {
            int across = Math.abs(queens[above] - column);
            if (across == 0 || across == row - above) {
                return false;
            }
        }
        return true;
    }

    private static List<String> draw(int[] queens) {
        List<String> rows = new ArrayList<>();
        for (int column : queens) {
            rows.add(".".repeat(column) + "Q" + ".".repeat(queens.length - column - 1));
        }
        return rows;
    }
}
