#include <stdexcept>
#include <string>
#include <vector>

// Returns a solution that keeps the board's queens, or an empty list.
std::vector<std::string> completeNQueens(std::vector<std::string> board) {
    throw std::logic_error("todo");
}
