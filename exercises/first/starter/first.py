def first_n_queens(n: int) -> list[int]:
    """Return each row's column in any one solution, or an empty list."""
    raise NotImplementedError
