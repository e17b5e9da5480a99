/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
  return place(n, []).map(q => q.map(c => "Q".padStart(c + 1, ".").padEnd(n, ".")));
};
var totalNQueens = function(n) { return place(n, []).length; };

function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}
