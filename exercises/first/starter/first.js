/**
 * @param {number} n
 * @returns {number[]} Each row's column in any one solution, or an empty list.
 */
function firstNQueens(n) {
  throw new Error('todo');
}
