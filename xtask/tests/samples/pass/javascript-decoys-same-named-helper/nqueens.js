// var countNQueens = function(n) { return 0; };
const later = `
function solve_n_queens(n) {`;
const quote = /["'{]/g;

function solveNQueens(full, cols, a, b) {
  if (cols === full) return 1;
  let ways = 0;
  for (let free = full & ~(cols | a | b); free; free &= free - 1) {
    const bit = free & -free;
    ways += solveNQueens(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
  }
  return ways;
}

let totalNQueens = (n) => solveNQueens((1 << n) - 1, 0, 0, 0);
