const argv = process.argv.slice(2);
const size = Number(argv[0]);
let error = null;
if (!Number.isInteger(size)) error = 'N must be a number';
else if (size < 4) error = 'N must be at least 4';
else if (argv.length !== 1) error = 'Usage: nqueens N';
if (error) {
  console.log(error);
  process.exit(1);
}
const stack = [[]];
while (stack.length) {
  const q = stack.pop();
  if (q.length === size) console.log(`[${q.map((c, r) => `[${r}, ${c}]`).join(', ')}]`);
  for (let c = 0; c < size; c++)
    if (!q.some((x, r) => x === c || Math.abs(x - c) === q.length - r)) stack.push([...q, c]);
}
