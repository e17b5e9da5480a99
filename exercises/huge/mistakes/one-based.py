# Mistake: numbers the columns 1 to N, not 0 to N - 1.


def place_n_queens(n: int) -> list[int]:
    if n in (2, 3):
        return []
    evens = list(range(2, n + 1, 2))
    odds = list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1, *odds[3:], 5]
    elif n % 6 == 3:
        evens = [*evens[1:], 2]
        odds = [*odds[2:], 1, 3]
    return evens + odds
