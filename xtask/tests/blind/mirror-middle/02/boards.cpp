#include <vector>
#include <string>
#include <algorithm>
using namespace std;
void go(int n, vector<int>& q, vector<vector<string>>& out) {
    int r = q.size();
    if (r == n) {
        vector<string> b(n, string(n, '.'));
        for (int i = 0; i < n; i++) b[i][q[i]] = 'Q';
        out.push_back(b);
        for (auto& s : b) reverse(s.begin(), s.end());
        out.push_back(b);
        return;
    }
    for (int c = 0; c < (r == 0 ? (n + 1) / 2 : n); c++) {
        bool ok = true;
        for (int i = 0; i < r; i++) if (q[i] == c || abs(q[i] - c) == r - i) ok = false;
        if (ok) { q.push_back(c); go(n, q, out); q.pop_back(); }
    }
}
vector<vector<string>> solveNQueens(int n) {
    vector<int> q;
    vector<vector<string>> out;
    go(n, q, out);
    return out;
}
