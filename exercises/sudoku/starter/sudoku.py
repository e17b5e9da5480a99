def solve_sudoku(grid: list[str]) -> list[str]:
    raise NotImplementedError
