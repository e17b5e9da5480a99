def fast_n_queens(n: int) -> int:
    """The starter, with mirroring alone."""
    columns: set[int] = set()
    downs: set[int] = set()
    ups: set[int] = set()

    def count_from(row: int) -> int:
        if row == n:
            return 1
        ways = 0
        for column in range(n if row else (n + 1) // 2):
            if column in columns or row - column in downs or row + column in ups:
                continue
            columns.add(column)
            downs.add(row - column)
            ups.add(row + column)
            ways += (1 if row or 2 * column + 1 == n else 2) * count_from(row + 1)
            columns.remove(column)
            downs.remove(row - column)
            ups.remove(row + column)
        return ways

    return count_from(0)
