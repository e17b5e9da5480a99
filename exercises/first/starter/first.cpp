#include <stdexcept>
#include <vector>

// Returns each row's column in any one solution, or an empty list.
std::vector<int> firstNQueens(int n) {
    throw std::logic_error("todo");
}
