import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

public class Sudoku {
    private char[][] squares;

    /** Fills the empty squares in order, undoing each digit that leads nowhere. */
    public List<String> solveSudoku(List<String> grid) {
        squares = grid.stream().map(String::toCharArray).toArray(char[][]::new);
        fillFrom(0);
        return Arrays.stream(squares).map(String::new).collect(Collectors.toList());
    }

    private boolean fillFrom(int index) {
        if (index == 81) {
            return true;
        }
        int row = index / 9;
        int column = index % 9;
        if (squares[row][column] != '.') {
            return fillFrom(index + 1);
        }
        for (char digit = '1'; digit <= '9'; digit++) {
            if (isSafe(row, column, digit)) {
                squares[row][column] = digit;
                if (fillFrom(index + 1)) {
                    return true;
                }
                squares[row][column] = '.';
            }
        }
        return false;
    }

    private boolean isSafe(int row, int column, char digit) {
        for (int i = 0; i < 9; i++) {
            char inBox = squares[row - row % 3 + i / 3][column - column % 3 + i % 3];
            if (squares[row][i] == digit || squares[i][column] == digit || inBox == digit) {
                return false;
            }
        }
        return true;
    }
}
