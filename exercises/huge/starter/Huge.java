import java.util.List;

public class Huge {
    /** Returns each row's column in any one solution, for n up to 100,000. */
    public List<Integer> placeNQueens(int n) {
        throw new UnsupportedOperationException("todo");
    }
}
