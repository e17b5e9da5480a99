// Mistake: keeps only the givens above the first empty row, and overwrites the rest.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Complete {
    private static final int EMPTY = -1;

    public List<String> completeNQueens(List<String> board) {
        int n = board.size();
        int[] columns = new int[n];
        Arrays.fill(columns, EMPTY);
        int row = 0;
        for (; row < n && board.get(row).contains("Q"); row++) {
            for (int column = 0; column < n; column++) {
                if (board.get(row).charAt(column) == 'Q') {
                    if (columns[row] != EMPTY || !isSafe(columns, row, column)) {
                        return List.of();
                    }
                    columns[row] = column;
                }
            }
        }
        return fillFrom(row, columns) ? draw(columns) : List.of();
    }

    private boolean fillFrom(int row, int[] columns) {
        if (row == columns.length) {
            return true;
        }
        for (int column = 0; column < columns.length; column++) {
            if (isSafe(columns, row, column)) {
                columns[row] = column;
                if (fillFrom(row + 1, columns)) {
                    return true;
                }
                columns[row] = EMPTY;
            }
        }
        return false;
    }

    private boolean isSafe(int[] columns, int row, int column) {
        for (int r = 0; r < columns.length; r++) {
            int c = columns[r];
            if (c != EMPTY && (c == column || Math.abs(c - column) == Math.abs(r - row))) {
                return false;
            }
        }
        return true;
    }

    private List<String> draw(int[] columns) {
        List<String> board = new ArrayList<>();
        for (int column : columns) {
            board.add(".".repeat(column) + "Q" + ".".repeat(columns.length - column - 1));
        }
        return board;
    }
}
