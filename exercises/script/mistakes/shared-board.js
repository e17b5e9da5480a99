// Mistake: copies only the outer array, so every saved solution shares the same pairs.
function die(text) {
  console.log(text);
  process.exit(1);
}
const args = process.argv.slice(2);
if (args.length !== 1) die("Usage: nqueens N");
if (!/^-?\d+$/.test(args[0])) die("N must be a number");
const n = Number(args[0]);
if (n < 4) die("N must be at least 4");

const pairs = Array.from({ length: n }, (_, r) => [r, 0]);
const saved = [];
function fill(row) {
  if (row === n) { saved.push([...pairs]); return; }
  for (let col = 0; col < n; col++) {
    if (pairs.some(([r, c]) => r < row && (c === col || Math.abs(c - col) === row - r))) continue;
    pairs[row][1] = col;
    fill(row + 1);
  }
}
fill(0);
for (const s of saved) console.log(JSON.stringify(s).replace(/,/g, ", "));
