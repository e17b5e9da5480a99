// nqueens N: prints every solution, one to a line.

/** @param {string} message @returns {never} */
function refuse(message) {
  console.log(message);
  process.exit(1);
}

/** @param {number[]} queens The column of each filled row's queen. @param {number} n */
function printSolutions(queens, n) {
  if (queens.length === n) {
    console.log(`[${queens.map((column, row) => `[${row}, ${column}]`).join(', ')}]`);
    return;
  }
  for (let column = 0; column < n; column++) {
    if (queens.every((other, row) => ![0, queens.length - row].includes(Math.abs(other - column)))) {
      queens.push(column);
      printSolutions(queens, n);
      queens.pop();
    }
  }
}

const args = process.argv.slice(2);
if (args.length !== 1) {
  refuse('Usage: nqueens N');
}
if (!/^-?\d+$/.test(args[0])) {
  refuse('N must be a number');
}
if (Number(args[0]) < 4) {
  refuse('N must be at least 4');
}
printSolutions([], Number(args[0]));
