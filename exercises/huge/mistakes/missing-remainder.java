// Mistake: has the fix-up for when N mod 6 is 2, but not for when it is 3.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Huge {
    public List<Integer> placeNQueens(int n) {
        if (n == 2 || n == 3) {
            return List.of();
        }
        List<Integer> evens = everyOther(2, n);
        List<Integer> odds = everyOther(1, n);
        if (n % 6 == 2) {
            Collections.swap(odds, 0, 1);
            Collections.rotate(odds.subList(2, odds.size()), -1);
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
