# Verdict: TLE
# The answers are right, but boards are tested only when full: 9 queens make 387,420,489 of them.

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        for columns in product(range(n), repeat=n):
            pairs = combinations(enumerate(columns), 2)
            if all(a != b and abs(a - b) != j - i for (i, a), (j, b) in pairs):
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in columns])
        return boards
