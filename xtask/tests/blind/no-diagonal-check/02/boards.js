function solveNQueens(n) {
  const result = [], cols = new Set(), diagonals = new Set(), rows = [];
  function step(r) {
    if (r === n) { result.push([...rows]); return; }
    for (let c = 0; c < n; c++) {
      if (cols.has(c)) continue;
      cols.add(c);
      rows.push('.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));
      step(r + 1);
      rows.pop();
      cols.delete(c);
    }
  }
  step(0);
  return result;
}
module.exports = { solveNQueens };
