def count_n_queens(n):
    cols, pos, neg = set(), set(), set()

    def go(r):
        if r == n:
            return 1
        ways = 0
        for c in range(n):
            if c in cols or r + c in pos or r - c in neg:
                continue
            cols.add(c)
            pos.add(r + c)
            neg.add(r - c)
            ways += go(r + 1)
            cols.remove(c)
            pos.remove(r + c)
        return ways
    return go(0)
