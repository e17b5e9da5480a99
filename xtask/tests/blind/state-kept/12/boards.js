const solutions = [];
function build(n, rows) {
  if (rows.length === n) {
    solutions.push(rows);
    return;
  }
  for (let c = 0; c < n; c++) {
    const hit = rows.some((s, r) => [0, rows.length - r].includes(Math.abs(s.indexOf('Q') - c)));
    if (!hit) build(n, rows.concat('Q'.padStart(c + 1, '.').padEnd(n, '.')));
  }
}
function solveNQueens(n) {
  build(n, []);
  return solutions;
}
module.exports = { solveNQueens };
