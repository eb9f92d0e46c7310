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
    /// One hexadecimal digit for each queen's column. A `Vec` here is measurably slower.
    path: u64,
}

impl Queens {
    /// An empty board of `n` rows and columns.
    ///
    /// # Panics
    ///
    /// If `n` is more than 32.
    pub fn new(n: usize) -> Self {
        assert!(n <= 32, "a board has at most 32 columns");
        Queens { unused: (1 << n) - 1, rightward: 0, leftward: 0, path: 0 }
    }

    /// The column of each queen so far, from 0, top row first. It is meaningful only on a board
    /// of at most 16 columns.
    pub fn columns(&self) -> impl Iterator<Item = u64> + '_ {
        (0..self.rightward.count_ones()).rev().map(|up| self.path.rotate_right(4 * up) % 16)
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
        self.path = self.path.rotate_left(4) ^ u64::from(bit.trailing_zeros());
    }

    #[inline]
    fn undo(&mut self, bit: u64) {
        self.path = (self.path ^ u64::from(bit.trailing_zeros())).rotate_right(4);
        self.leftward = self.leftward.rotate_left(1) ^ bit;
        self.rightward = self.rightward.rotate_right(1) ^ bit;
        self.unused ^= bit;
    }

    fn picture(&self) -> Option<String> {
        let n = self.columns().count() + self.unused.count_ones() as usize;
        let mut board = (n <= 16).then(|| crate::board::Board::new(n))?;
        self.columns().for_each(|column| board.choose(column as usize));
        board.picture()
    }

    fn label(&self, bit: u64) -> Option<String> {
        let (row, column) = (self.columns().count(), bit.trailing_zeros());
        Some(format!("row {}, column {}", row + 1, column + 1))
    }
}

/// The set bits of a mask, lowest first: `0b101` gives `0b001`, then `0b100`.
pub struct Bits(u64);

impl Iterator for Bits {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let lowest = self.0 & !self.0.checked_sub(1)?;
        self.0 ^= lowest;
        Some(lowest)
    }
}
