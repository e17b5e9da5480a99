function walk(full, cols, a, b) {
  if (cols === full) return 1;
  let ways = 0;
  for (let free = full & ~(cols | a | b); free; free &= free - 1) {
    const bit = free & -free;
    ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
  }
  return ways;
}

function arrangements(size) { return walk((1 << size) - 1, 0, 0, 0); }
