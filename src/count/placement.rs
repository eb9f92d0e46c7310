//! Queens placed anywhere on a board, in any order, kept as the lines that they take.

/// A row and a column, from 0.
pub type Square = (usize, usize);

#[derive(Clone, Copy)]
pub struct Placement {
    pub n: usize,
    rows: u64,
    columns: u64,
    /// Bit `column + (n - 1 - row)`.
    falling: u64,
    /// Bit `column + row`.
    rising: u64,
}

impl Placement {
    pub fn empty(n: usize) -> Self {
        Placement { n, rows: 0, columns: 0, falling: 0, rising: 0 }
    }

    pub fn empty_rows(self) -> impl Iterator<Item = usize> {
        (0..self.n).filter(move |row| self.rows >> row & 1 == 0)
    }

    /// A mask of the columns in which no queen attacks `row` from another row.
    pub fn safe_columns(self, row: usize) -> u64 {
        let attacked = self.columns | self.falling >> (self.n - 1 - row) | self.rising >> row;
        !attacked & ((1 << self.n) - 1)
    }

    /// With one more queen, unless its square is attacked.
    pub fn with(mut self, (row, column): Square) -> Option<Self> {
        if self.rows >> row & 1 == 1 || self.safe_columns(row) >> column & 1 == 0 {
            return None;
        }
        self.rows |= 1 << row;
        self.columns |= 1 << column;
        self.falling |= 1 << (column + self.n - 1 - row);
        self.rising |= 1 << (column + row);
        Some(self)
    }
}
