#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;
int n, pos[40];
void run(int r) {
    if (r == n) {
        for (int i = 0; i < n; i++) cout << (i ? ", [" : "[[") << i << ", " << pos[i] << "]";
        cout << "]\n";
        return;
    }
    for (pos[r] = 0; pos[r] < n; pos[r]++) {
        int i = 0;
        while (i < r && pos[i] != pos[r] && abs(pos[i] - pos[r]) != r - i) i++;
        if (i == r) run(r + 1);
    }
}
int main(int argc, char* argv[]) {
    if (argc != 2) { cout << "Usage: nqueens N\n"; return 1; }
    n = atoi(argv[1]);
    if (n < 4) { cout << "N must be at least 4\n"; return 1; }
    if (string(argv[1]).find_first_not_of("0123456789") != string::npos) { cout << "N must be a number\n"; return 1; }
    run(0);
}
