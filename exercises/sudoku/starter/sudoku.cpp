#include <stdexcept>
#include <string>
#include <vector>

std::vector<std::string> solveSudoku(std::vector<std::string> grid) {
    throw std::logic_error("todo");
}
