def count_n_queens(n: int) -> int:
    """Return how many ways n queens fit on an n by n board, none attacking another."""
    raise NotImplementedError
