#include <vector>

using Flags = std::vector<char>;

int countFrom(int row, int n, Flags& columns, Flags& downs, Flags& ups) {
    if (row == n) {
        return 1;
    }
    int ways = 0;
    for (int column = 0; column < n; ++column) {
        const int down = row - column + n;
        const int up = row + column;
        if (!columns[column] && !downs[down] && !ups[up]) {
            columns[column] = downs[down] = ups[up] = true;
            ways += countFrom(row + 1, n, columns, downs, ups);
            columns[column] = downs[down] = ups[up] = false;
        }
    }
    return ways;
}

// Right, but slow. Make it several times faster.
int fastNQueens(int n) {
    Flags columns(n), downs(2 * n), ups(2 * n);
    return countFrom(0, n, columns, downs, ups);
}
