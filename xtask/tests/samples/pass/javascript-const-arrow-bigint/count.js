"use strict";
function walk(full, cols, a, b) {
  if (cols === full) return 1;
  let ways = 0;
  for (let free = full & ~(cols | a | b); free; free &= free - 1) {
    const bit = free & -free;
    ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
  }
  return ways;
}

const count_n_queens = n => BigInt(walk(2 ** n - 1, 0, 0, 0))
// 1, 0, 0, 2, 10, 4, 40, 92, 352, 724
