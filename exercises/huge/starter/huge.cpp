#include <stdexcept>
#include <vector>

// Returns each row's column in any one solution, for n up to 100,000.
std::vector<int> placeNQueens(int n) {
    throw std::logic_error("todo");
}
