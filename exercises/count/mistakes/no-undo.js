// Mistake: a queen is never taken off the board after the recursive call.
function attacked(grid, row, col) {
  for (let d = 1; d <= row; d++) {
    const line = grid[row - d];
    if (line[col] || line[col - d] || line[col + d]) return true;
  }
  return false;
}

function countNQueens(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(0));
  let count = 0;
  const go = (row) => {
    if (row === n) { count++; return; }
    for (let col = 0; col < n; col++) {
      if (attacked(grid, row, col)) continue;
      grid[row][col] = 1;
      go(row + 1);
    }
  };
  go(0);
  return count;
}
