from itertools import permutations

def count_n_queens(n):
    total = 0
    for p in permutations(range(n)):
        good = True
        for i in range(n):
            for j in range(i + 1, n):
                if abs(p[i] - p[j]) == j - i:
                    good = False
        if good:
            total += 1
    return total
