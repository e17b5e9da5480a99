# Mistake: one of the two diagonals is never tested.

import time


def fast_n_queens(n: int) -> int:
    full = (1 << n) - 1
    deadline = time.monotonic() + 60

    def count(row: int, columns: int, down: int) -> int:
        if row == n:
            return 1
        if row == n // 2 and time.monotonic() > deadline:
            raise TimeoutError("gave up after a minute")
        ways = 0
        free = full & ~(columns | down)
        while free:
            bit = free & -free
            free ^= bit
            ways += count(row + 1, columns | bit, (down | bit) << 1)
        return ways

    return count(0, 0, 0)
