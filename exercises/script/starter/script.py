#!/usr/bin/python3
"""nqueens N: print every solution, one to a line."""
import sys


def main(arguments: list) -> None:
    """Check the arguments, then print the solutions."""
    raise NotImplementedError


if __name__ == "__main__":
    main(sys.argv[1:])
