#include <stdexcept>
#include <string>
#include <vector>

// Returns every solution, each as a list of rows like ".Q..".
std::vector<std::vector<std::string>> solveNQueens(int n) {
    throw std::logic_error("todo");
}
