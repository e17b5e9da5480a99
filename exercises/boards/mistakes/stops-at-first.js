// Mistake: gives up searching once one board has been found.
function solveNQueens(n) {
  const boards = [];
  function attempt(cols) {
    const row = cols.length;
    if (row === n) {
      boards.push(cols.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
      return true;
    }
    for (let col = 0; col < n; col++) {
      const clash = cols.some((c, r) => c === col || Math.abs(c - col) === row - r);
      if (!clash && attempt(cols.concat(col))) return true;
    }
    return false;
  }
  attempt([]);
  return boards;
}
