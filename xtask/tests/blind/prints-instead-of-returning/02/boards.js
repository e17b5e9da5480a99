function solveNQueens(n) {
  const q = [];
  function next(row) {
    if (row === n) {
      console.log(q.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)).join('\n') + '\n');
      return;
    }
    for (let c = 0; c < n; c++) {
      if (q.some((x, r) => x === c || Math.abs(x - c) === row - r)) continue;
      q.push(c);
      next(row + 1);
      q.pop();
    }
  }
  next(0);
}
module.exports = { solveNQueens };
