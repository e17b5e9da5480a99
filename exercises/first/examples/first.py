def first_n_queens(n: int) -> list[int]:
    """Return each row's column for the first solution found, or [] if there is none."""
    columns: list[int] = []
    return columns if extend(columns, n) else []


def extend(columns: list[int], n: int) -> bool:
    if len(columns) == n:
        return True
    for column in range(n):
        if is_safe(columns, column):
            columns.append(column)
            if extend(columns, n):
                return True  # leave the queens in place: they are the answer
            columns.pop()
    return False


def is_safe(columns: list[int], column: int) -> bool:
    row = len(columns)
    for earlier, other in enumerate(columns):
        if other == column or abs(other - column) == row - earlier:
            return False
    return True
