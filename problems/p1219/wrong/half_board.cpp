// Verdict: WA
// The total is right. But for n = 6 the third solution starts in the right half, which is never
// searched.

#include <cstdio>

int n, columns[13], printed, total;

void place(int row, int taken, int rightward, int leftward) {
    if (row == n) {
        total += 2 * columns[0] + 1 == n ? 1 : 2;
        if (printed++ >= 3) return;
        for (int r = 0; r < n; r++) printf("%d%c", columns[r] + 1, r + 1 < n ? ' ' : '\n');
        return;
    }
    for (int column = 0; column < (row == 0 ? (n + 1) / 2 : n); column++) {
        int bit = 1 << column;
        if (bit & (taken | rightward | leftward)) continue;
        columns[row] = column;
        place(row + 1, taken | bit, (rightward | bit) << 1, (leftward | bit) >> 1);
    }
}

int main() {
    scanf("%d", &n);
    place(0, 0, 0, 0);
    printf("%d\n", total);
}
