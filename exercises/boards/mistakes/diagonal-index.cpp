// Mistake: uses abs(r - c) as the index, which joins two different diagonals.
class Solution {
public:
    bool col[32] = {}, sum[64] = {}, diff[64] = {};

    void dfs(int r, int n, vector<string>& b, vector<vector<string>>& res) {
        if (r == n) { res.push_back(b); return; }
        for (int c = 0; c < n; c++) {
            if (col[c] || sum[r + c] || diff[abs(r - c)]) continue;
            col[c] = sum[r + c] = diff[abs(r - c)] = true;
            b[r][c] = 'Q';
            dfs(r + 1, n, b, res);
            b[r][c] = '.';
            col[c] = sum[r + c] = diff[abs(r - c)] = false;
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<string> b(n, string(n, '.'));
        dfs(0, n, b, res);
        return res;
    }
};
