//! N-Queens on bit masks: find all the safe squares of a row in one step.
//!
//! [`Board`](crate::board::Board) tests the squares one by one. Here bit `c` of a mask stands
//! for column `c` of the next row. A diagonal attack moves one column with each row, which is a
//! shift of its mask. After a queen in column 1 of 4 (column 0 drawn on the left):
//!
//! ```text
//! row 0          . Q . .
//! unused         1 0 1 1
//! rightward      0 0 1 0
//! leftward       1 0 0 0
//! safe in row 1  0 0 0 1     unused & !(rightward | leftward)
//! ```
//!
//! The masks rotate, since a plain shift would drop bits that `undo` needs. They are twice as
//! wide as the largest board, so an attack that leaves one side never comes back on the other.

use crate::backtrack::Backtrack;

/// Queens on the top rows of a board. A choice is the next one's bit, `1 << column`.
#[derive(Debug)]
pub struct Queens {
    unused: u64,
    rightward: u64,
    leftward: u64,
    placed: Vec<u64>,
}

impl Queens {
    /// An empty board of `n` rows and columns.
    ///
    /// # Panics
    ///
    /// If `n` is more than 32.
    pub fn new(n: usize) -> Self {
        assert!(n <= 32, "a board has at most 32 columns");
        Queens { unused: (1 << n) - 1, rightward: 0, leftward: 0, placed: Vec::new() }
    }

    /// The column of the queen in `row`. Both count from 0.
    ///
    /// # Panics
    ///
    /// If that row has no queen yet.
    pub fn column(&self, row: usize) -> usize {
        self.placed[row].trailing_zeros() as usize
    }
}

impl Backtrack for Queens {
    type Choice = u64;
    type Choices = Bits;

    fn is_solution(&self) -> bool {
        self.unused == 0
    }

    fn choices(&self) -> Bits {
        Bits(self.unused & !(self.rightward | self.leftward))
    }

    #[inline]
    fn choose(&mut self, bit: u64) {
        self.unused ^= bit;
        self.rightward = (self.rightward ^ bit).rotate_left(1);
        self.leftward = (self.leftward ^ bit).rotate_right(1);
        self.placed.push(bit);
    }

    #[inline]
    fn undo(&mut self, bit: u64) {
        self.placed.pop();
        self.leftward = self.leftward.rotate_left(1) ^ bit;
        self.rightward = self.rightward.rotate_right(1) ^ bit;
        self.unused ^= bit;
    }

    fn picture(&self) -> Option<String> {
        let n = self.placed.len() + self.unused.count_ones() as usize;
        let mut board = crate::board::Board::new(n);
        for row in 0..self.placed.len() {
            board.choose(self.column(row));
        }
        board.picture()
    }

    fn label(&self, bit: u64) -> Option<String> {
        let (row, column) = (self.placed.len(), bit.trailing_zeros());
        Some(format!("row {}, column {}", row + 1, column + 1))
    }
}

/// The set bits of a mask, lowest first: `0b101` gives `0b001`, then `0b100`.
pub struct Bits(u64);

impl Iterator for Bits {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        (lowest != 0).then_some(lowest)
    }
}
