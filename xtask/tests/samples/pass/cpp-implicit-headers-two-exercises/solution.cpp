class Solution {
    vector<vector<string>> found;
    unordered_set<int> cols, ups, downs;
    void dfs(vector<string>& b, int r) {
        int n = b.size();
        if (r == n) { found.push_back(b); return; }
        for (int c = n - 1; c >= 0; c--) {
            if (cols.count(c) || ups.count(r + c) || downs.count(r - c)) continue;
            cols.insert(c); ups.insert(r + c); downs.insert(r - c); b[r][c] = 'Q';
            dfs(b, r + 1);
            cols.erase(c); ups.erase(r + c); downs.erase(r - c); b[r][c] = '.';
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        dfs(b, 0);
        return found;
    }
    int totalNQueens(int n) { return solveNQueens(n).size(); }
};
