public class Count {
    /** Returns how many ways n queens fit on an n by n board, none attacking another. */
    public int countNQueens(int n) {
        throw new UnsupportedOperationException("todo");
    }
}
