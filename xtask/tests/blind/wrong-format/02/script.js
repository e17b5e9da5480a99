function quit(msg) { console.log(msg); process.exit(1); }
const args = process.argv.slice(2);
if (args.length !== 1) quit('Usage: nqueens N');
if (!/^-?\d+$/.test(args[0])) quit('N must be a number');
const n = Number(args[0]);
if (n < 4) quit('N must be at least 4');
function* boards(placed) {
  const row = placed.length;
  if (row === n) { yield placed; return; }
  for (let col = 0; col < n; col++) {
    if (placed.every(([r, c]) => c !== col && Math.abs(c - col) !== row - r))
      yield* boards([...placed, [row, col]]);
  }
}
for (const b of boards([])) console.log(JSON.stringify(b));
