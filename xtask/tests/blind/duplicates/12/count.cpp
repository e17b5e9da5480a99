#include <vector>
using namespace std;
int countNQueens(int n) {
    struct Search {
        int n;
        vector<bool> row, col, a, b;
        int run(int left) {
            if (left == 0) return 1;
            int total = 0;
            for (int sq = 0; sq < n * n; sq++) {
                int r = sq / n, c = sq % n;
                if (row[r] || col[c] || a[r + c] || b[r - c + n]) continue;
                row[r] = col[c] = a[r + c] = b[r - c + n] = true;
                total += run(left - 1);
                row[r] = col[c] = a[r + c] = b[r - c + n] = false;
            }
            return total;
        }
    };
    vector<bool> empty(2 * n);
    return Search{n, empty, empty, empty, empty}.run(n);
}
