class Solution:
    def solveNQueens(self, n):
        self.n, self.out = n, []
        self.col = [0] * n
        self.d1 = [0] * (2 * n)
        self.d2 = [0] * (2 * n)
        self.dfs(0, [])
        return self.out

    def dfs(self, r, path):
        if r == self.n:
            self.out.append(["." * c + "Q" + "." * (self.n - c - 1) for c in path])
            return
        for c in range(self.n):
            if not (self.col[c] or self.d1[r + c] or self.d2[abs(r - c)]):
                self.col[c] = self.d1[r + c] = self.d2[abs(r - c)] = 1
                self.dfs(r + 1, path + [c])
                self.col[c] = self.d1[r + c] = self.d2[abs(r - c)] = 0

def solve_n_queens(n):
    return Solution().solveNQueens(n)
