const assert = require("assert");
const fs = new Set(), json = new Set(), process = new Set();
let result = 0;

function serve(n, r) {
  if (r === n) return result++;
  for (let c = 0; c < n; c++) {
    if (fs.has(c) || json.has(r + c) || process.has(r - c)) continue;
    fs.add(c); json.add(r + c); process.add(r - c);
    serve(n, r + 1);
    fs.delete(c); json.delete(r + c); process.delete(r - c);
  }
}

function totalNQueens(n) {
  result = 0;
  serve(n, 0);
  return result;
}

[1, 0, 0, 2, 10, 4, 40, 92, 352, 724].forEach((want, i) => assert.equal(totalNQueens(i + 1), want));
console.log("passed ✓");
