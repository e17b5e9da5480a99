import sys

def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

def main():
    for p in search(int(sys.argv[1])):
        print([[r, c] for r, c in enumerate(p)])
