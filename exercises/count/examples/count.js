/**
 * Counts the solutions, keeping a set of the lines that hold a queen.
 * @param {number} n
 * @returns {number}
 */
function countNQueens(n) {
  const taken = new Set();

  /** @param {number} row @returns {number} */
  function countFrom(row) {
    if (row === n) {
      return 1;
    }
    let ways = 0;
    for (let column = 0; column < n; column++) {
      const lines = [`column ${column}`, `down ${row - column}`, `up ${row + column}`];
      if (!lines.some((line) => taken.has(line))) {
        lines.forEach((line) => taken.add(line));
        ways += countFrom(row + 1);
        lines.forEach((line) => taken.delete(line));
      }
    }
    return ways;
  }

  return countFrom(0);
}
