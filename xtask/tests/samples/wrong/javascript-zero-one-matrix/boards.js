function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

const solveNQueens = n => place(n, []).map(q => q.map(c => q.map((_, i) => +(i === c))));
