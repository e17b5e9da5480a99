#include <vector>

// A flag for each column and each diagonal that holds a queen.
class Search {
public:
    explicit Search(int size) : n(size), columns(n), diagonals(2 * n), antiDiagonals(2 * n) {}

    int countFrom(int row) {
        if (row == n) {
            return 1;
        }
        int ways = 0;
        for (int column = 0; column < n; ++column) {
            const int down = row - column + n;  // adding n keeps the index from being negative
            const int up = row + column;
            if (!columns[column] && !diagonals[down] && !antiDiagonals[up]) {
                columns[column] = diagonals[down] = antiDiagonals[up] = true;
                ways += countFrom(row + 1);
                columns[column] = diagonals[down] = antiDiagonals[up] = false;
            }
        }
        return ways;
    }

private:
    int n;
    std::vector<bool> columns, diagonals, antiDiagonals;
};

int countNQueens(int n) {
    return Search(n).countFrom(0);
}
