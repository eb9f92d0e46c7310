//! LeetCode 51, N-Queens: list every way to place n queens so that none attacks another.
//!
//! Each row holds exactly one queen, so fill the rows from the top, and reject an attacked
//! square at once. `Board` has the rules; the template does the search.

use backtrack_kit::backtrack;
use backtrack_kit::board::Board;

struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        let mut board = Board::new(n as usize);
        backtrack::for_each(&mut board, |solved| boards.push(solved.rows()));
        boards
    }
}

fn main() {
    backtrack_kit::io::leetcode(["n"], |[n]| Ok(Solution::solve_n_queens(n.int(1..=13)?)));
}
