function isSafe(b, row, col, n) {
  for (let j = 0; j < col; j++) if (b[row][j]) return false;
  for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) if (b[i][j]) return false;
  for (let i = row, j = col; i < n - 1 && j >= 0; i++, j--) if (b[i][j]) return false;
  return true;
}
function solve(b, col, n) {
  if (col >= n) return 1;
  let total = 0;
  for (let i = 0; i < n; i++) {
    if (isSafe(b, i, col, n)) {
      b[i][col] = 1;
      total += solve(b, col + 1, n);
      b[i][col] = 0;
    }
  }
  return total;
}
function countNQueens(n) {
  return solve(Array.from({ length: n }, () => new Array(n).fill(0)), 0, n);
}
module.exports = { countNQueens };
