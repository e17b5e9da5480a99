# Mistake: collects every solution, then returns the first.

import time


def first_n_queens(n: int) -> list[int]:
    solutions: list[list[int]] = []
    deadline = time.monotonic() + 60

    def extend(columns: list[int]) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError("gave up after a minute")
        if len(columns) == n:
            solutions.append(columns)
            return
        for column in range(n):
            if is_safe(columns, column):
                extend([*columns, column])

    extend([])
    return solutions[0] if solutions else []


def is_safe(columns: list[int], column: int) -> bool:
    row = len(columns)
    for earlier, other in enumerate(columns):
        if other == column or abs(other - column) == row - earlier:
            return False
    return True
