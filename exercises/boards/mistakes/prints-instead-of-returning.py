# Mistake: prints every board and returns nothing.
def place(n, cols):
    if len(cols) == n:
        for c in cols:
            print("." * c + "Q" + "." * (n - 1 - c))
        print()
        return
    row = len(cols)
    for col in range(n):
        if col in cols:
            continue
        if any(abs(col - cols[r]) == row - r for r in range(row)):
            continue
        place(n, cols + [col])


def solve_n_queens(n):
    place(n, [])
