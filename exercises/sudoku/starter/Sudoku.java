import java.util.*;

public class Sudoku {
    public List<String> solveSudoku(List<String> grid) {
        throw new UnsupportedOperationException("todo");
    }
}
