# Verdict: WA
# The lines that a queen takes are never given back.

class Solution:
    def totalNQueens(self, n: int) -> int:
        taken = set()

        def place(row: int) -> int:
            if row == n:
                return 1
            total = 0
            for column in range(n):
                lines = {("|", column), ("/", row + column), ("\\", row - column)}
                if not lines & taken:
                    taken.update(lines)
                    total += place(row + 1)
            return total

        return place(0)
