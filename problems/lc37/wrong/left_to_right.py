# Verdict: TLE
# It always fills the first empty cell, and some puzzles are built to make that guess wrong.

class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def fill(done: int) -> bool:
            if done == len(blanks):
                return True
            r, c = blanks[done]
            box = (board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9))
            taken = {*board[r], *(row[c] for row in board), *box}
            for digit in "123456789":
                if digit not in taken:
                    board[r][c] = digit
                    if fill(done + 1):
                        return True
                    board[r][c] = "."
            return False

        fill(0)
