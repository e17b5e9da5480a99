let count = 0;

function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

var totalNQueens = function(n) {
  place(n, []).forEach(() => count++);
  return count;
};
