def paint(blocked, row, col, value):
    n = len(blocked)
    for r in range(row + 1, n):
        for c in (col, col - (r - row), col + (r - row)):
            if 0 <= c < n:
                blocked[r][c] = value

def solve_n_queens(n):
    blocked = [[False] * n for _ in range(n)]
    answers = []
    def place(row, lines):
        if row == n:
            answers.append(lines)
            return
        for col in range(n):
            if not blocked[row][col]:
                paint(blocked, row, col, True)
                place(row + 1, lines + ["." * col + "Q" + "." * (n - col - 1)])
                paint(blocked, row, col, False)
    place(0, [])
    return answers
