#include <cstdlib>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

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
void fill(std::vector<int>& queens, int row, Board& board, std::vector<Board>& boards) {
    const int n = queens.size();
    if (row == n) {
        boards.push_back(board);  // a copy
        return;
    }
    for (int column = 0; column < n; ++column) {
        if (isSafe(queens, row, column)) {
            queens[row] = column;
            board[row][column] = 'Q';
            fill(queens, row + 1, board, boards);
            board[row][column] = '.';
        }
    }
}

std::vector<Board> solveNQueens(int n) {
    std::vector<int> queens(n);
    Board board(n, std::string(n, '.'));
    std::vector<Board> boards;
    fill(queens, 0, board, boards);
    return boards;
}
