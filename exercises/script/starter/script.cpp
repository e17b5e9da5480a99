#include <stdexcept>

// nqueens N: checks the arguments, then prints every solution, one to a line.
int main(int argc, char* argv[]) {
    throw std::logic_error("todo");
}
