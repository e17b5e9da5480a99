def place_n_queens(n: int) -> list[int]:
    """Return each row's column for one solution, built without a search."""
    # Counting from 1, take the even columns and then the odd ones: two staircases
    # of knight's moves. They share a diagonal only when n mod 6 is 2 or 3, and
    # then moving a few columns puts it right.
    if n in (2, 3):
        return []
    evens = list(range(2, n + 1, 2))
    odds = list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1, *odds[3:], 5]
    elif n % 6 == 3:
        evens = [*evens[1:], 2]
        odds = [*odds[2:], 1, 3]
    return [column - 1 for column in evens + odds]
