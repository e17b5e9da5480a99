function solveNQueens(n) {
  const hits = Array.from({ length: n }, () => Array(n).fill(0));
  const out = [], rowOf = [];
  function rays(r, c, fn) {
    for (let k = 1; c + k < n; k++)
      for (const i of [r - k, r, r + k]) if (i >= 0 && i < n) fn(i, c + k);
  }
  function column(c) {
    if (c === n) {
      out.push(hits.map((_, r) => rowOf.map(x => (x === r ? 'Q' : '.')).join('')));
      return;
    }
    for (let r = 0; r < n; r++) {
      if (hits[r][c] > 0) continue;
      rowOf[c] = r;
      rays(r, c, (i, j) => { hits[i][j]++; });
      column(c + 1);
      rays(r, c, (i, j) => { hits[i][j] = 0; });
    }
  }
  column(0);
  return out;
}
module.exports = { solveNQueens };
