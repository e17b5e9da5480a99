#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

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

int main() {
    int n = 0;
    cout << "Number of queens: ";
    cin >> n;
    for (auto& q : search_all(n, {})) {
        for (int r = 0; r < n; r++) cout << (r ? ", [" : "[[") << r << ", " << q[r] << "]";
        cout << "]\n";
    }
}
