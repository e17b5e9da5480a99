#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class NQueens {
public:
    int totalNQueens2(int n);
};

vector<vector<int>> search_all(int n, vector<int> q) {
    int row = q.size();
    if (row == n) return {q};
    vector<vector<int>> out;
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && abs(q[r] - c) != row - r) r++;
        if (r < row) continue;
        q.push_back(c);
        for (auto& done : search_all(n, q)) out.push_back(done);
        q.pop_back();
    }
    return out;
}

int NQueens::totalNQueens2(int n) { return search_all(n, {}).size(); }
