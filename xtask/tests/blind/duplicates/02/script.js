function quit(msg) { console.log(msg); process.exit(1); }
const args = process.argv.slice(2);
if (args.length !== 1) quit('Usage: nqueens N');
if (!/^-?\d+$/.test(args[0])) quit('N must be a number');
const n = Number(args[0]);
if (n < 4) quit('N must be at least 4');
function solve(q) {
  if (q.length === n) {
    console.log('[' + q.map((c, r) => `[${r}, ${c}]`).join(', ') + ']');
    return;
  }
  for (let c = 0; c < n; c++) {
    if (q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r)) solve([...q, c]);
  }
}
for (let start = 0; start < n; start++) {
  solve([]);
}
