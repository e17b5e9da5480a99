#include <string>
#include <vector>
using namespace std;
class Solution {
    bool valid(vector<string>& b, int r, int c) {
        for (int i = 0; i < r; i++) if (b[i][c] == 'Q') return false;
        for (int i = r - 1, j = c + 1; i >= 0 && j < (int)b.size(); i--, j++) if (b[i][j] == 'Q') return false;
        return true;
    }
    void dfs(vector<string>& b, int r, vector<vector<string>>& ans) {
        if (r == (int)b.size()) { ans.push_back(b); return; }
        for (int c = 0; c < (int)b.size(); c++)
            if (valid(b, r, c)) { b[r][c] = 'Q'; dfs(b, r + 1, ans); b[r][c] = '.'; }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        vector<vector<string>> ans;
        dfs(b, 0, ans);
        return ans;
    }
};
