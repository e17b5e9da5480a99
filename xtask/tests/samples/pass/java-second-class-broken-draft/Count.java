public class Count {
    public static Integer countNQueens(Integer n) {
        return Search.walk((1 << n) - 1, 0, 0, 0);
    }
}
