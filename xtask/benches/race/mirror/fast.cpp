#include <vector>

using Flags = std::vector<char>;

int countFrom(int row, int n, Flags& columns, Flags& downs, Flags& ups) {
    if (row == n) {
        return 1;
    }
    int ways = 0;
    for (int column = 0, end = row == 0 ? (n + 1) / 2 : n; column < end; ++column) {
        const int down = row - column + n;
        const int up = row + column;
        if (!columns[column] && !downs[down] && !ups[up]) {
            columns[column] = downs[down] = ups[up] = true;
            ways += (row == 0 && 2 * column + 1 < n ? 2 : 1) * countFrom(row + 1, n, columns, downs, ups);
            columns[column] = downs[down] = ups[up] = false;
        }
    }
    return ways;
}

// The starter, with mirroring alone.
int fastNQueens(int n) {
    Flags columns(n), downs(2 * n), ups(2 * n);
    return countFrom(0, n, columns, downs, ups);
}
