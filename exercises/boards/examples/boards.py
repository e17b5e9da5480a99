from collections.abc import Iterator


def solve_n_queens(n: int) -> list[list[str]]:
    """List the solutions. A placement is a tuple of columns, one for each filled row."""
    return [draw(queens) for queens in completions((), n)]


def completions(queens: tuple[int, ...], n: int) -> Iterator[tuple[int, ...]]:
    """Each call gets a tuple of its own, so there is nothing to undo."""
    if len(queens) == n:
        yield queens
        return
    for column in range(n):
        if is_safe(queens, column):
            yield from completions((*queens, column), n)


def is_safe(queens: tuple[int, ...], column: int) -> bool:
    row = len(queens)
    for above, other in enumerate(queens):
        if other == column or abs(other - column) == row - above:
            return False
    return True


def draw(queens: tuple[int, ...]) -> list[str]:
    return [("." * column + "Q").ljust(len(queens), ".") for column in queens]
