public class Script {
    /** nqueens N: checks the arguments, then prints every solution, one to a line. */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("todo");
    }
}
