import itertools

def valid(cols):
    for a, b in itertools.combinations(range(len(cols)), 2):
        if cols[a] == cols[b] or abs(cols[a] - cols[b]) == b - a:
            return False
    return True

def solve_n_queens(n):
    boards = []
    for cols in itertools.product(range(n), repeat=n):
        if valid(cols):
            boards.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])
    return boards
