/**
 * @param {number} n
 * @returns {number[]} Each row's column in any one solution, for n up to 100,000.
 */
function placeNQueens(n) {
  throw new Error('todo');
}
