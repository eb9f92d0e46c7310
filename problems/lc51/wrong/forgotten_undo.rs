// Verdict: WA
// `undo` takes the queen off, but leaves its column marked. `btkit trace --check` finds this.

use backtrack_kit::backtrack::{self, Backtrack};
use std::ops::Range;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let draw = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column);
        let mut boards = Vec::new();
        let mut state = Board { queens: Vec::new(), taken: vec![false; n] };
        backtrack::for_each(&mut state, |b| boards.push(b.queens.iter().map(draw).collect()));
        boards
    }
}

#[derive(Debug)]
struct Board {
    queens: Vec<usize>,
    taken: Vec<bool>,
}

impl Backtrack for Board {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.queens.len() == self.taken.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.taken.len()
    }

    fn is_valid(&self, column: usize) -> bool {
        let mut above = self.queens.iter().rev().zip(1..);
        !self.taken[column] && above.all(|(other, gap)| other.abs_diff(column) != gap)
    }

    fn choose(&mut self, column: usize) {
        self.queens.push(column);
        self.taken[column] = true;
    }

    fn undo(&mut self, _column: usize) {
        self.queens.pop();
    }
}
