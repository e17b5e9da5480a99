def search(n, cols, found=[]):
    if len(cols) == n:
        found.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])
        return found
    for c in range(n):
        if all(c != q and abs(c - q) != len(cols) - i for i, q in enumerate(cols)):
            search(n, cols + [c])
    return found


def solve_n_queens(n):
    return search(n, [])
