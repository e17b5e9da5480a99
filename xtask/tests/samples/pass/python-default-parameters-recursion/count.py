def count_n_queens(n, row=0, cols=0, up=0, down=0):
    if row == n:
        return 1
    total = 0
    for c in range(n):
        a, b, d = 1 << c, 1 << (row + c), 1 << (row - c + n)
        if not (cols & a or up & b or down & d):
            total += count_n_queens(n, row + 1, cols | a, up | b, down | d)
    return total
