/**
 * The starter, with mirroring alone.
 * @param {number} n
 * @returns {number}
 */
function fastNQueens(n) {
  const [columns, downs, ups] = [n, 2 * n, 2 * n].map((length) => Array(length).fill(false));

  /** @param {number} row @returns {number} */
  function countFrom(row) {
    if (row === n) {
      return 1;
    }
    let ways = 0;
    for (let column = 0, end = row === 0 ? (n + 1) >> 1 : n; column < end; column++) {
      const down = row - column + n;
      const up = row + column;
      if (!columns[column] && !downs[down] && !ups[up]) {
        columns[column] = downs[down] = ups[up] = true;
        ways += (row == 0 && 2 * column + 1 < n ? 2 : 1) * countFrom(row + 1);
        columns[column] = downs[down] = ups[up] = false;
      }
    }
    return ways;
  }

  return countFrom(0);
}
