/**
 * nqueens N: checks the arguments, then prints every solution, one to a line.
 * @param {string[]} args
 */
function main(args) {
  throw new Error('todo');
}

main(process.argv.slice(2));
