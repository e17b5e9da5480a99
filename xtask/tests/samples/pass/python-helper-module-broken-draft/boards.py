from tools import placements

def solve_n_queens(n):
    return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in placements(n)]

if __name__ == "__main__":
    print(solve_n_queens(int(input("Size? "))))
