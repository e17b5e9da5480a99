"""My plan was
def solve_n_queens(n):
but I only got as far as counting."""
# def count_n_queens(n): return 0

def solve_n_queens(full, cols, a, b):
    if cols == full:
        return 1
    bits = [1 << i for i in range(full.bit_length()) if not (cols | a | b) >> i & 1]
    return sum(solve_n_queens(full, cols | x, (a | x) << 1, (b | x) >> 1) for x in bits)

def countNQueens(n):
    return solve_n_queens((1 << n) - 1, 0, 0, 0)
