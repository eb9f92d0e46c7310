//! The eight ways to turn or flip a board. Each takes a solution to a solution.
//!
//! Most solutions therefore come in families of eight. A few are their own image under a turn,
//! and their families are smaller. This one is unchanged by a quarter turn, so with its mirror
//! image it makes a family of two:
//!
//! ```text
//! . Q . .
//! . . . Q
//! Q . . .
//! . . Q .
//! ```
//!
//! Burnside's lemma counts families without listing them: their number is the average, over the
//! symmetries, of how many solutions each leaves unchanged.

use super::placement::{Placement, Square};

/// Bit 0 flips the rows, bit 1 flips the columns, and bit 2 then swaps the two.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The seven that move something.
    pub fn proper() -> impl Iterator<Item = Symmetry> + Clone {
        (1..8).map(Symmetry)
    }

    pub fn apply(self, (row, column): Square, n: usize) -> Square {
        let flip = |bit: u8, line: usize| if self.0 & bit == 0 { line } else { n - 1 - line };
        let (row, column) = (flip(1, row), flip(2, column));
        if self.0 & 4 == 0 {
            (row, column)
        } else {
            (column, row)
        }
    }

    /// How many completions of `placed`, itself symmetric, are left unchanged. Each queen brings
    /// its images with it, so this search is at most half as deep as the full one.
    pub fn unchanged_solutions(self, placed: Placement) -> u64 {
        let Some(row) = placed.empty_rows().next() else {
            return 1;
        };
        let with_images = |first: Square| {
            let next =
                |&square: &Square| Some(self.apply(square, placed.n)).filter(|&s| s != first);
            std::iter::successors(Some(first), next).try_fold(placed, Placement::with)
        };
        let extended = (0..placed.n).filter_map(|column| with_images((row, column)));
        extended.map(|placed| self.unchanged_solutions(placed)).sum()
    }
}
