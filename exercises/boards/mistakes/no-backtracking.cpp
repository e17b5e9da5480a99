// Mistake: after the first row it takes the first safe column and never tries another.
#include <string>
#include <vector>
using namespace std;

vector<vector<string>> solve_n_queens(int n) {
    vector<vector<string>> answers;
    for (int first = 0; first < n; first++) {
        vector<int> q = {first};
        for (int row = 1; row < n && (int)q.size() == row; row++) {
            for (int col = 0; col < n; col++) {
                bool safe = true;
                for (int r = 0; r < row; r++)
                    if (q[r] == col || r + q[r] == row + col || r - q[r] == row - col) safe = false;
                if (safe) { q.push_back(col); break; }
            }
        }
        if ((int)q.size() < n) continue;
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++) board[r][q[r]] = 'Q';
        answers.push_back(board);
    }
    return answers;
}
