class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        out = []
        lines = defaultdict(bool)
        def go(rows: List[str]) -> None:
            r = len(rows)
            if r == n:
                out.append(rows)
                return
            for c in range(n):
                keys = ("c", c), ("u", r + c), ("d", r - c)
                if not any(lines[k] for k in keys):
                    lines.update(dict.fromkeys(keys, True))
                    go(rows + ["." * c + "Q" + "." * (n - c - 1)])
                    lines.update(dict.fromkeys(keys, False))
        go([])
        return out
