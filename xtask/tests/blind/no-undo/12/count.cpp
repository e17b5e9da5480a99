int explore(int n, int row, int cols, int sums, int diffs) {
    if (row == n) return 1;
    int result = 0;
    for (int c = 0; c < n; ++c) {
        int a = 1 << c, b = 1 << (row + c), d = 1 << (row - c + n);
        if ((cols & a) || (sums & b) || (diffs & d)) continue;
        cols |= a;
        sums |= b;
        diffs |= d;
        result += explore(n, row + 1, cols, sums, diffs);
    }
    return result;
}
int totalNQueens(int n) { return explore(n, 0, 0, 0, 0); }
