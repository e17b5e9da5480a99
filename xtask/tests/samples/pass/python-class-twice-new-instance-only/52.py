class Solution:
    def totalNQueens(self, n):
        return n  # first try

class Solution:
    def __init__(self):
        self.ways = 0

    def totalNQueens(self, n):
        self.put(n, [])
        return self.ways

    def put(self, n, qs):
        if len(qs) == n:
            self.ways += 1
        for c in range(n):
            if c not in qs and all(abs(c - q) != len(qs) - i for i, q in enumerate(qs)):
                self.put(n, qs + [c])
