// Verdict: WA
// Mirror symmetry doubles the left half. On an odd board the middle column must count only once.

class Solution {
    int place(int unused, int rightward, int leftward, int allowed) {
        if (unused == 0) return 1;
        int total = 0;
        for (int safe = allowed & unused & ~(rightward | leftward); safe; safe &= safe - 1) {
            int bit = safe & -safe;
            total += place(unused ^ bit, (rightward | bit) << 1, (leftward | bit) >> 1, -1);
        }
        return total;
    }

public:
    int totalNQueens(int n) { return 2 * place((1 << n) - 1, 0, 0, (1 << (n + 1) / 2) - 1); }
};
