/**
 * @param {number} n
 * @returns {string[][]} Every solution, each as a list of rows like ".Q..".
 */
function solveNQueens(n) {
  throw new Error('todo');
}
