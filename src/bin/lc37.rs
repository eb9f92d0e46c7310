//! LeetCode 37, Sudoku Solver: fill the grid, and stop at the first solution.
//!
//! Filling from left to right can guess wrong at once, and find out millions of nodes later. So
//! branch on the most constrained cell. Or, if it is tighter still, on a digit that has few
//! places left in some row, column or box. Both are *needs* that exactly one move must meet.

use backtrack_kit::backtrack::{self, Backtrack};

struct Solution;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let Ok(mut sudoku) = Sudoku::new(board) else { return };
        if let Some(solved) = backtrack::first(&mut sudoku, |full| full.board.clone()) {
            *board = solved;
        }
    }
}

const DIGITS: [char; 9] = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
const NEEDS: usize = 4 * 81;

/// A row, a column and a digit, each from 0 to 8.
type Move = (usize, usize, usize);

/// A move fills its cell, and gives its digit to a row, a column and a box.
fn needs((row, column, digit): Move) -> [usize; 4] {
    let block = row / 3 * 3 + column / 3;
    [row * 9 + column, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + block * 9 + digit]
}

fn all_moves() -> impl Iterator<Item = Move> {
    (0..729).map(|index| (index / 81, index / 9 % 9, index % 9))
}

#[derive(Debug)]
struct Sudoku {
    board: Vec<Vec<char>>,
    met: [bool; NEEDS],
}

impl Sudoku {
    /// The error is a clue that clashes with an earlier one.
    fn new(board: &[Vec<char>]) -> Result<Sudoku, Move> {
        let mut sudoku = Sudoku { board: board.to_vec(), met: [false; NEEDS] };
        for clue in all_moves().filter(|&(r, c, digit)| board[r][c] == DIGITS[digit]) {
            if !sudoku.fits(clue) {
                return Err(clue);
            }
            sudoku.choose(clue);
        }
        Ok(sudoku)
    }

    fn fits(&self, step: Move) -> bool {
        needs(step).iter().all(|&need| !self.met[need])
    }
}

impl Backtrack for Sudoku {
    type Choice = Move;
    type Choices = Vec<Move>;

    fn is_solution(&self) -> bool {
        !self.met.contains(&false)
    }

    fn choices(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = all_moves().filter(|&step| self.fits(step)).collect();
        let mut ways = [0; NEEDS];
        moves.iter().copied().flat_map(needs).for_each(|need| ways[need] += 1);
        let tightest = (0..NEEDS).filter(|&need| !self.met[need]).min_by_key(|&n| ways[n]);
        moves.retain(|&step| tightest.is_some_and(|need| needs(step).contains(&need)));
        moves
    }

    fn choose(&mut self, step @ (row, column, digit): Move) {
        self.board[row][column] = DIGITS[digit];
        needs(step).iter().for_each(|&need| self.met[need] = true);
    }

    fn undo(&mut self, step @ (row, column, _): Move) {
        needs(step).iter().for_each(|&need| self.met[need] = false);
        self.board[row][column] = '.';
    }

    fn picture(&self) -> Option<String> {
        Some(self.board.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
    }

    fn label(&self, (row, column, digit): Move) -> Option<String> {
        Some(format!("row {}, column {} = {}", row + 1, column + 1, DIGITS[digit]))
    }
}

/// The site promises a proper puzzle. Someone at a terminal may type anything.
#[cfg(not(submission))]
fn check(board: &[Vec<char>]) -> Result<(), String> {
    use std::ops::ControlFlow::{Break, Continue};

    if board.len() != 9 || board.iter().any(|row| row.len() != 9) {
        return Err("board must have 9 rows of 9 cells".into());
    }
    if let Some(cell) = board.concat().iter().find(|&&c| c != '.' && !DIGITS.contains(&c)) {
        return Err(format!("each cell must be \"1\" to \"9\" or \".\", not {cell:?}"));
    }
    let mut sudoku = Sudoku::new(board).map_err(|(row, column, digit)| {
        let place = format!("the {} in row {}, column {}", DIGITS[digit], row + 1, column + 1);
        format!("the puzzle contradicts itself: {place} repeats in its row, column or box")
    })?;
    let mut found = 0;
    let _ = backtrack::search(&mut sudoku, &mut |_| {
        found += 1;
        if found == 2 {
            Break(())
        } else {
            Continue(())
        }
    });
    match found {
        0 => Err("the puzzle has no solution".into()),
        1 => Ok(()),
        _ => Err("the puzzle has more than one solution; it must have exactly one".into()),
    }
}

fn main() {
    backtrack_kit::io::leetcode(["board"], |[board]| {
        let mut board: Vec<Vec<char>> = board.get()?;
        check(&board)?;
        Solution::solve_sudoku(&mut board);
        Ok(board)
    });
}
