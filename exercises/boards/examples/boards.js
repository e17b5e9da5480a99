/**
 * @param {number} n
 * @returns {string[][]}
 */
function solveNQueens(n) {
  const drawRow = (column) => 'Q'.padStart(column + 1, '.').padEnd(n, '.');
  return Array.from(completions([], n), (queens) => queens.map(drawRow));
}

/**
 * Each call gets an array of its own, so there is nothing to undo.
 * @param {number[]} queens The column of each filled row's queen.
 * @param {number} n
 * @returns {Generator<number[]>}
 */
function* completions(queens, n) {
  const row = queens.length;
  if (row === n) {
    yield queens;
    return;
  }
  for (let column = 0; column < n; column++) {
    const attacks = (other, above) => other === column || Math.abs(other - column) === row - above;
    if (!queens.some(attacks)) {
      yield* completions([...queens, column], n);
    }
  }
}
