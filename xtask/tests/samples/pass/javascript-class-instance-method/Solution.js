function walk(full, cols, a, b) {
  if (cols === full) return 1;
  let ways = 0;
  for (let free = full & ~(cols | a | b); free; free &= free - 1) {
    const bit = free & -free;
    ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
  }
  return ways;
}

class Solution {
  totalNQueens(n) { return walk(this.mask(n), 0, 0, 0); }
  mask(n) { return (1 << n) - 1; }
}
