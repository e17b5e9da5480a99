#!/usr/bin/env node
function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

const fail = why => { console.log(why); process.exit(1); };
const args = process.argv.slice(2);
if (args.length !== 1) fail("Usage: nqueens N");
if (!/^-?\d+$/.test(args[0])) fail("N must be a number");
const n = Number(args[0]);
if (n < 4) fail("N must be at least 4");
for (const q of place(n, [])) console.log(`[${q.map((c, r) => `[${r}, ${c}]`).join(", ")}]`);
