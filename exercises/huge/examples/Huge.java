import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Huge {
    /** Returns each row's column for one solution, built without a search. */
    public List<Integer> placeNQueens(int n) {
        // Counting from 1, take the even columns and then the odd ones: two staircases
        // of knight's moves. They share a diagonal only when n mod 6 is 2 or 3, and
        // then moving a few columns puts it right.
        if (n == 2 || n == 3) {
            return List.of();
        }
        List<Integer> evens = everyOther(2, n);
        List<Integer> odds = everyOther(1, n);
        if (n % 6 == 2) {
            Collections.swap(odds, 0, 1);
            Collections.rotate(odds.subList(2, odds.size()), -1); // 3, 1, 7, 9, ..., 5
        } else if (n % 6 == 3) {
            Collections.rotate(evens, -1); // 4, 6, ..., 2
            Collections.rotate(odds, -2); // 5, 7, ..., 1, 3
        }
        List<Integer> columns = new ArrayList<>(evens);
        columns.addAll(odds);
        columns.replaceAll(column -> column - 1);
        return columns;
    }

    private List<Integer> everyOther(int first, int last) {
        List<Integer> numbers = new ArrayList<>();
        for (int number = first; number <= last; number += 2) {
            numbers.add(number);
        }
        return numbers;
    }
}
