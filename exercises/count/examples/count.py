def count_n_queens(n: int) -> int:
    """Count the solutions, keeping a set of the columns and diagonals in use."""
    columns: set[int] = set()
    diagonals: set[int] = set()  # row - column is the same all along one
    anti_diagonals: set[int] = set()  # and so is row + column

    def count_from(row: int) -> int:
        if row == n:
            return 1
        ways = 0
        for column in range(n):
            down, up = row - column, row + column
            if column in columns or down in diagonals or up in anti_diagonals:
                continue
            columns.add(column)
            diagonals.add(down)
            anti_diagonals.add(up)
            ways += count_from(row + 1)
            anti_diagonals.remove(up)
            diagonals.remove(down)
            columns.remove(column)
        return ways

    return count_from(0)
