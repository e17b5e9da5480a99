function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

const n = Number(process.argv[2];
for (const q of place(n, [])) console.log(`[${q.map((c, r) => `[${r}, ${c}]`).join(", ")}]`);
