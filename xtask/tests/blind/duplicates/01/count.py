def count_n_queens(n):
    queens = []
    def put():
        if len(queens) == n:
            return 1
        total = 0
        for r in range(n):
            for c in range(n):
                if all(r != a and c != b and abs(r - a) != abs(c - b) for a, b in queens):
                    queens.append((r, c))
                    total += put()
                    queens.pop()
        return total
    return put()
