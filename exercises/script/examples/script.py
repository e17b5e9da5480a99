#!/usr/bin/python3
"""nqueens N: print every solution, one to a line."""
import sys


def refuse(message: str) -> None:
    """Print the message and exit with status 1."""
    print(message)
    sys.exit(1)


def read_size(arguments: list) -> int:
    """Check the count, then the type, then the value."""
    if len(arguments) != 1:
        refuse("Usage: nqueens N")
    try:
        size = int(arguments[0])
    except ValueError:
        refuse("N must be a number")
    if size < 4:
        refuse("N must be at least 4")
    return size


def is_safe(queens: list, row: int, column: int) -> bool:
    """Tell whether no queen so far attacks this square."""
    for above, other in queens:
        if other == column or abs(other - column) == row - above:
            return False
    return True


def print_solutions(queens: list, size: int) -> None:
    """Print every way to fill the rows below these queens."""
    row = len(queens)
    if row == size:
        print(queens)
        return
    for column in range(size):
        if is_safe(queens, row, column):
            queens.append([row, column])
            print_solutions(queens, size)
            queens.pop()


if __name__ == "__main__":
    print_solutions([], read_size(sys.argv[1:]))
