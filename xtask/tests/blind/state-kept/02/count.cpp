static int ways = 0;
static bool col[32], d1[64], d2[64];
static void put(int r, int n) {
    if (r == n) { ways++; return; }
    for (int c = 0; c < n; c++) {
        if (col[c] || d1[r + c] || d2[r - c + n]) continue;
        col[c] = d1[r + c] = d2[r - c + n] = true;
        put(r + 1, n);
        col[c] = d1[r + c] = d2[r - c + n] = false;
    }
}
int count_n_queens(int n) {
    put(0, n);
    return ways;
}
