def complete_n_queens(board: list[str]) -> list[str]:
    """Return a solution that keeps the board's queens, or an empty list."""
    raise NotImplementedError
