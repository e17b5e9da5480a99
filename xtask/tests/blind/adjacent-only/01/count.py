def count_n_queens(n):
    stack = [[]]
    found = 0
    while stack:
        cur = stack.pop()
        if len(cur) == n:
            found += 1
            continue
        for c in range(n):
            if c in cur:
                continue
            if cur and abs(cur[-1] - c) == 1:
                continue
            stack.append(cur + [c])
    return found
