function solveSudoku(grid) {
  throw new Error('todo');
}
