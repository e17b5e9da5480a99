# Mistake: builds all N^N boards and only checks the pairs once a board is full.
from itertools import product


def count_n_queens(n):
    good = 0
    for board in product(range(n), repeat=n):
        clashes = 0
        for a in range(n):
            for b in range(a):
                if board[a] == board[b] or abs(board[a] - board[b]) == a - b:
                    clashes += 1
        if clashes == 0:
            good += 1
    return good
