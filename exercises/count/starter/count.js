/**
 * @param {number} n
 * @returns {number} How many ways n queens fit on an n by n board, none attacking another.
 */
function countNQueens(n) {
  throw new Error('todo');
}
