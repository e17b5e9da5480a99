#include <vector>
using namespace std;
void mark(vector<vector<int>>& g, int r, int c, int v) {
    int n = g.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (i == r || j == c || i + j == r + c || i - j == r - c) g[i][j] = v;
}
int tryRow(vector<vector<int>>& g, int r) {
    int n = g.size(), total = 0;
    if (r == n) return 1;
    for (int c = 0; c < n; c++) {
        if (g[r][c]) continue;
        mark(g, r, c, 1);
        total += tryRow(g, r + 1);
        mark(g, r, c, 0);
    }
    return total;
}
int countNQueens(int n) {
    vector<vector<int>> g(n, vector<int>(n));
    return tryRow(g, 0);
}
