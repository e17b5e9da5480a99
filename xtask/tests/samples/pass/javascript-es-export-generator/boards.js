function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

export function* solveNQueens(n) {
  for (const q of place(n, []).reverse()) yield q.map(c => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
}
