import java.util.List;

public class Boards {
    /** Returns every solution, each as a list of rows like ".Q..". */
    public List<List<String>> solveNQueens(int n) {
        throw new UnsupportedOperationException("todo");
    }
}
