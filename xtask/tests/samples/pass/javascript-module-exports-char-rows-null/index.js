function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

module.exports = {
  solveNQueens(n) {
    const all = place(n, []).map(q => q.map(c => Array.from({ length: n }, (_, i) => i === c ? "Q" : ".")));
    return all.length ? all : null;
  },
};
