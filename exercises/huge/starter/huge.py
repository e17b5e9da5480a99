def place_n_queens(n: int) -> list[int]:
    """Return each row's column in any one solution, for n up to 100,000."""
    raise NotImplementedError
