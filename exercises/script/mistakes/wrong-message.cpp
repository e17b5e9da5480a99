// Mistake: exits with status 0 after printing an error message.
#include <cstdio>
#include <cstdlib>
#include <vector>

void run(std::vector<int>& q, int row) {
    int n = q.size();
    if (row == n) {
        for (int r = 0; r < n; r++) printf("%s[%d, %d]", r ? ", " : "[", r, q[r]);
        puts("]");
        return;
    }
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && abs(q[r] - c) != row - r) r++;
        if (r == row) { q[row] = c; run(q, row + 1); }
    }
}

int main(int argc, char** argv) {
    if (argc != 2) { puts("Usage: nqueens N"); return 0; }
    char* end;
    long n = strtol(argv[1], &end, 10);
    if (end == argv[1] || *end) { puts("N must be a number"); return 0; }
    if (n < 4) { puts("N must be at least 4"); return 0; }
    std::vector<int> q(n);
    run(q, 0);
}
