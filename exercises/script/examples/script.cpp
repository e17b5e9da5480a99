// nqueens N: prints every solution, one to a line.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <vector>

bool isSafe(const std::vector<int>& queens, int row, int column) {
    for (int above = 0; above < row; ++above) {
        const int across = std::abs(queens[above] - column);
        if (across == 0 || across == row - above) {
            return false;
        }
    }
    return true;
}

// queens[row] is the column of that row's queen.
void printSolutions(std::vector<int>& queens, int row) {
    const int n = queens.size();
    if (row == n) {
        for (int each = 0; each < n; ++each) {
            std::cout << (each == 0 ? "[[" : ", [") << each << ", " << queens[each] << "]";
        }
        std::cout << "]\n";
        return;
    }
    for (int column = 0; column < n; ++column) {
        if (isSafe(queens, row, column)) {
            queens[row] = column;
            printSolutions(queens, row + 1);
        }
    }
}

int refuse(const char* message) {
    std::cout << message << "\n";
    return 1;
}

int main(int argc, char* argv[]) {
    if (argc != 2) {
        return refuse("Usage: nqueens N");
    }
    std::istringstream argument(argv[1]);
    int n = 0;
    if (!(argument >> n) || !argument.eof()) {
        return refuse("N must be a number");
    }
    if (n < 4) {
        return refuse("N must be at least 4");
    }
    std::vector<int> queens(n);
    printSolutions(queens, 0);
}
