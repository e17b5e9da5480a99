#include <cstdio>
#include <cstdlib>
#include <set>
#include <vector>
int n;
std::set<std::vector<int>> seen;
void grow(std::vector<int> q) {
    int r = q.size();
    if (r == n) {
        if (seen.count(std::vector<int>(q.rbegin(), q.rend()))) return;
        seen.insert(q);
        for (int i = 0; i < n; i++) printf("%s[%d, %d]%s", i ? " " : "[", i, q[i], i == n - 1 ? "]\n" : ",");
        return;
    }
    for (int c = 0; c < n; c++) {
        bool bad = false;
        for (int i = 0; i < r; i++) bad |= q[i] == c || abs(q[i] - c) == r - i;
        if (!bad) { q.push_back(c); grow(q); q.pop_back(); }
    }
}
int main(int argc, char **argv) {
    if (argc != 2) { puts("Usage: nqueens N"); return 1; }
    char *end;
    n = strtol(argv[1], &end, 10);
    if (*end || end == argv[1]) { puts("N must be a number"); return 1; }
    if (n < 4) { puts("N must be at least 4"); return 1; }
    grow({});
}
