def orders(items):
    if not items:
        yield []
    for i in range(len(items)):
        for rest in orders(items[:i] + items[i + 1:]):
            yield [items[i]] + rest

def attacks(order):
    return sum(1 for i in range(len(order)) for j in range(i) if abs(order[i] - order[j]) == i - j)

def count_n_queens(n):
    return sum(1 for o in orders(list(range(n))) if attacks(o) == 0)
