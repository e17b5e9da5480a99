function countNQueens(n) {
  let count = 0;
  const place = (queens, left) => {
    if (left <= 1) {
      count++;
      return;
    }
    for (let c = 0; c < n; c++) {
      const clash = queens.some((q, r) => q === c || Math.abs(q - c) === queens.length - r);
      if (!clash) place([...queens, c], left - 1);
    }
  };
  place([], n);
  return count;
}
module.exports = { countNQueens };
