function place(n, q) {
  if (q.length === n) return [q];
  return [...Array(n).keys()]
    .filter(c => q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r))
    .flatMap(c => place(n, [...q, c]));
}

const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
rl.question("Board size? ", text => {
  const n = parseInt(text, 10);
  for (const q of place(n, [])) console.log(`[${q.map((c, r) => `[${r}, ${c}]`).join(", ")}]`);
  rl.close();
});
