// Verdict: WA
// Rows and columns are checked, but the 3 by 3 boxes are not.

class Solution {
    bool fill(vector<vector<char>>& board, int cell) {
        if (cell == 81) return true;
        int row = cell / 9, column = cell % 9;
        if (board[row][column] != '.') return fill(board, cell + 1);
        for (char digit = '1'; digit <= '9'; digit++) {
            bool fits = true;
            for (int i = 0; i < 9; i++) fits &= board[row][i] != digit && board[i][column] != digit;
            if (!fits) continue;
            board[row][column] = digit;
            if (fill(board, cell + 1)) return true;
            board[row][column] = '.';
        }
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) { fill(board, 0); }
};
