// Verdict: WA
// Only the falling diagonal is checked, so boards with two queens on a rising one get through.

class Solution {
    vector<vector<string>> boards;

    void place(vector<string>& board, int row) {
        int n = board.size();
        if (row == n) return boards.push_back(board);
        for (int column = 0; column < n; column++) {
            bool safe = true;
            for (int up = 1; up <= row; up++) {
                if (board[row - up][column] == 'Q') safe = false;
                if (up <= column && board[row - up][column - up] == 'Q') safe = false;
            }
            if (!safe) continue;
            board[row][column] = 'Q';
            place(board, row + 1);
            board[row][column] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        place(board, 0);
        return boards;
    }
};
