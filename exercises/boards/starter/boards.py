def solve_n_queens(n: int) -> list[list[str]]:
    """Return every solution, each as a list of rows like ".Q.."."""
    raise NotImplementedError
