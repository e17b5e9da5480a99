#include <cstdio>
#include <cstdlib>
int n, q[64];
bool fits(int r, int c) {
    for (int i = 0; i < r - 1; i++)
        if (q[i] == c || abs(q[i] - c) == r - i) return false;
    return true;
}
void solve(int r) {
    if (r == n) {
        for (int i = 0; i < n; i++) printf("%s[%d, %d]", i ? ", " : "[", i, q[i]);
        puts("]");
        return;
    }
    for (int c = 0; c < n; c++)
        if (fits(r, c)) { q[r] = c; solve(r + 1); }
}
int main(int argc, char **argv) {
    if (argc != 2) { puts("Usage: nqueens N"); return 1; }
    char *end;
    n = strtol(argv[1], &end, 10);
    if (*end || end == argv[1]) { puts("N must be a number"); return 1; }
    if (n < 4) { puts("N must be at least 4"); return 1; }
    solve(0);
}
