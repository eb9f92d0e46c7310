//! LeetCode 52, N-Queens II: count the ways to place n queens so that none attacks another.
//!
//! The search of problem 51, with no boards to draw. `Queens` keeps the attacked squares in
//! bit masks, so it offers only safe ones.

use backtrack_kit::backtrack;
use backtrack_kit::queens::Queens;

struct Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        backtrack::count(&mut Queens::new(n as usize)) as i32
    }
}

fn main() {
    backtrack_kit::io::leetcode(["n"], |[n]| Ok(Solution::total_n_queens(n.int(1..=16)?)));
}
