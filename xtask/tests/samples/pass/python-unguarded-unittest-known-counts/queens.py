import unittest

def walk(full, cols, left, right):
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        ways += walk(full, cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return ways

def total_n_queens(n):
    return walk(2 ** n - 1, 0, 0, 0)

class TestQueens(unittest.TestCase):
    def test_solve_n_queens(self):
        for n, want in enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724], 1):
            self.assertEqual(total_n_queens(n), want)

unittest.main()
