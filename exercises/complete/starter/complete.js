/**
 * @param {string[]} board
 * @returns {string[]} A solution that keeps the board's queens, or an empty list.
 */
function completeNQueens(board) {
  throw new Error('todo');
}
