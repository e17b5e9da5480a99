// Mistake: logs the count instead of returning it.
const countNQueens = (n) => {
  let total = 0;
  const extend = (cols) => {
    const row = cols.length;
    if (row === n) { total += 1; return; }
    for (let col = 0; col < n; col++) {
      if (cols.every((c, r) => c !== col && Math.abs(c - col) !== row - r)) extend([...cols, col]);
    }
  };
  extend([]);
  console.log(total);
};
