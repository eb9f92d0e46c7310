// Verdict: RE
// `row - column` can be negative. It needs `n - 1` added before it can be an index.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        place(n as usize, 0, &mut [[false; 18]; 3])
    }
}

fn place(n: usize, row: usize, taken: &mut [[bool; 18]; 3]) -> i32 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let lines = [column, row + column, row - column];
        if (0..3).all(|kind| !taken[kind][lines[kind]]) {
            (0..3).for_each(|kind| taken[kind][lines[kind]] = true);
            total += place(n, row + 1, taken);
            (0..3).for_each(|kind| taken[kind][lines[kind]] = false);
        }
    }
    total
}
