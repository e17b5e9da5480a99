function countNQueens(n) {
  const seen = new Set();
  const turn = q => { const t = []; q.forEach((c, r) => { t[c] = n - 1 - r; }); return t; };
  function key(q) {
    const forms = [];
    for (let i = 0; i < 4; i++) {
      forms.push(q.join(), [...q].reverse().join());
      q = turn(q);
    }
    return forms.sort()[0];
  }
  (function grow(q) {
    if (q.length === n) return seen.add(key(q));
    for (let c = 0; c < n; c++)
      if (q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r)) grow(q.concat(c));
  })([]);
  return seen.size;
}
module.exports = { countNQueens };
