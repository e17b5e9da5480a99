// Mistake: the difference has no abs(), so only one diagonal is tested.
#include <vector>

int tryRow(std::vector<int>& at, int row, int n) {
    if (row == n) return 1;
    int ways = 0;
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row; r++)
            if (at[r] == col || at[r] - col == row - r) ok = false;
        at[row] = col;
        if (ok) ways += tryRow(at, row + 1, n);
    }
    return ways;
}

int count_n_queens(int n) {
    std::vector<int> at(n);
    return tryRow(at, 0, n);
}
