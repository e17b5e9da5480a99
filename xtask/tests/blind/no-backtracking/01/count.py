def count_n_queens(n):
    total = 0
    for start in range(n):
        queens = [start]
        for row in range(1, n):
            for col in range(n):
                if all(q != col and abs(q - col) != row - i for i, q in enumerate(queens)):
                    queens.append(col)
                    break
            else:
                break
        if len(queens) == n:
            total += 1
    return total
