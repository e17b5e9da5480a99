import java.util.List;

public class First {
    /** Returns each row's column in any one solution, or an empty list. */
    public List<Integer> firstNQueens(int n) {
        throw new UnsupportedOperationException("todo");
    }
}
