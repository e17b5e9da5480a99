def is_safe(placed, col):
    row = len(placed)
    for r, c in enumerate(placed):
        if c == col:
            return False
        if abs(r - c) == abs(row - col) and r == row:
            return False
    return True

def count_n_queens(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(count_n_queens(n, placed + (c,)) for c in range(n) if is_safe(placed, c))
