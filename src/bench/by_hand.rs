//! The baselines: plain recursions, as a careful person would write them without a template.

use std::hint::black_box;
use std::process::Command;

pub const PROCESS_FLAG: &str = "--baseline";

/// Three bit masks passed by value, no symmetry, one thread.
pub fn queens(n: usize) -> u64 {
    fn place(all: u32, columns: u32, rightward: u32, leftward: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let (mut safe, mut total) = (all & !(columns | rightward | leftward), 0);
        while safe != 0 {
            let bit = safe & safe.wrapping_neg();
            safe ^= bit;
            total += place(all, columns | bit, (rightward | bit) << 1, (leftward | bit) >> 1);
        }
        total
    }
    place((1 << black_box(n)) - 1, 0, 0, 0)
}

/// [`queens`] as a whole process: this benchmark, started again.
pub fn queens_process(n: usize) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("the benchmark has a path"));
    command.args([PROCESS_FLAG, &n.to_string()]);
    command
}

pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
    fn pick(n: i32, missing: i32, lowest: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            return all.push(path.clone());
        }
        for number in lowest..n - missing + 2 {
            path.push(number);
            pick(n, missing - 1, number + 1, path, all);
            path.pop();
        }
    }
    let mut all = Vec::new();
    pick(n, k, 1, &mut Vec::new(), &mut all);
    all
}
