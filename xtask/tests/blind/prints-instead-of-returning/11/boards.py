def solve_n_queens(n):
    results = []
    pending = [()]
    while pending:
        qs = pending.pop(0)
        if len(qs) == n:
            results.append(["." * q + "Q" + "." * (n - q - 1) for q in qs])
        else:
            banned = {q + s * (len(qs) - r) for r, q in enumerate(qs) for s in (-1, 0, 1)}
            for c in range(n):
                if c not in banned:
                    pending.append(qs + (c,))
    print(results)
