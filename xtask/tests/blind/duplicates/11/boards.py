def solve_n_queens(n):
    answers = []
    def look(cols):
        row = len(cols)
        for c in range(n):
            if row == n:
                answers.append(["".join("Q" if j == q else "." for j in range(n)) for q in cols])
            elif all(q != c and abs(q - c) != row - r for r, q in enumerate(cols)):
                look(cols + [c])

    look([])
    return answers
