import java.util.List;

public class Complete {
    /** Returns a solution that keeps the board's queens, or an empty list. */
    public List<String> completeNQueens(List<String> board) {
        throw new UnsupportedOperationException("todo");
    }
}
