#include <stdexcept>

// Returns how many ways n queens fit on an n by n board, none attacking another.
int countNQueens(int n) {
    throw std::logic_error("todo");
}
