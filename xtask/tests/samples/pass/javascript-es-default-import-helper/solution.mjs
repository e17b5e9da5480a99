import { walk } from "./masks.mjs";

export default function countNQueens(n) {
  return walk((1 << n) - 1, 0, 0, 0);
}
