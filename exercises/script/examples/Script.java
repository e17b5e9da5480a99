import java.util.ArrayList;
import java.util.List;

/** nqueens N: prints every solution, one to a line. */
public class Script {
    public static void main(String[] args) {
        if (args.length != 1) {
            refuse("Usage: nqueens N");
        }
        try {
            int n = Integer.parseInt(args[0]);
            if (n < 4) {
                refuse("N must be at least 4");
            }
            printSolutions(new ArrayList<>(), n);
        } catch (NumberFormatException notANumber) {
            refuse("N must be a number");
        }
    }

    private static void refuse(String message) {
        System.out.println(message);
        System.exit(1);
    }

    /** Each queen is a [row, column] pair, which is also how a List prints. */
    private static void printSolutions(List<List<Integer>> queens, int n) {
        int row = queens.size();
        if (row == n) {
            System.out.println(queens);
            return;
        }
        for (int column = 0; column < n; column++) {
            List<Integer> square = List.of(row, column);
            if (queens.stream().noneMatch(queen -> attacks(queen, square))) {
                queens.add(square);
                printSolutions(queens, n);
                queens.remove(row);
            }
        }
    }

    private static boolean attacks(List<Integer> queen, List<Integer> square) {
        int down = square.get(0) - queen.get(0);
        int across = Math.abs(square.get(1) - queen.get(1));
        return across == 0 || across == down;
    }
}
