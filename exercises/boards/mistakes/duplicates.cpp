// Mistake: runs the whole search once from every starting row, so each board is found n times.
class Solution {
    void put(vector<string>& b, int row, int left, vector<vector<string>>& out) {
        int n = b.size();
        if (left == 0) { out.push_back(b); return; }
        for (int col = 0; col < n; col++) {
            bool ok = true;
            for (int r = 0; r < n && ok; r++) {
                int d = abs(r - row);
                if (b[r][col] == 'Q' || (col >= d && b[r][col - d] == 'Q') || (col + d < n && b[r][col + d] == 'Q')) ok = false;
            }
            if (!ok) continue;
            b[row][col] = 'Q';
            put(b, (row + 1) % n, left - 1, out);
            b[row][col] = '.';
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> out;
        vector<string> b(n, string(n, '.'));
        for (int start = 0; start < n; start++) put(b, start, n, out);
        return out;
    }
};
