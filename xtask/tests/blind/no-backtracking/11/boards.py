def place(n, cols):
    row = len(cols)
    if row == n:
        return [["." * c + "Q" + "." * (n - c - 1) for c in cols]]
    for col in range(n):
        hit = [r for r in range(row) if cols[r] == col or abs(cols[r] - col) == row - r]
        if not hit:
            return place(n, cols + [col])
    return []

def solve_n_queens(n):
    return place(n, [])
