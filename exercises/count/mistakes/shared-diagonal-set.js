// Mistake: r + c and r - c are kept in the same set.
var totalNQueens = function (n) {
  const columns = new Set();
  const diagonals = new Set();
  function visit(r) {
    if (r === n) return 1;
    let ways = 0;
    for (let c = 0; c < n; c++) {
      if (columns.has(c) || diagonals.has(r + c) || diagonals.has(r - c)) continue;
      columns.add(c);
      diagonals.add(r + c).add(r - c);
      ways += visit(r + 1);
      columns.delete(c);
      diagonals.delete(r + c);
      diagonals.delete(r - c);
    }
    return ways;
  }
  return visit(0);
};
