//! The AVX2 kernel: the batches of [`portable`], sixteen states to an instruction (eight on
//! boards wider than 18).
//!
//! Each row has a pile of waiting states, stored field by field. Arithmetic is now far cheaper
//! than storing a state, so a child looks at *all* the later rows before it is kept. Each of
//! them needs a safe square, and a column that none of them can take must be taken at once:
//!
//! ```text
//! unused columns   1 0 1 1
//! safe now         1 0 1 0
//! safe later       0 0 1 1     in some later row
//! worth trying     1 0 0 0     only this row can fill the first column
//! ```

use super::job::Row;
use super::lanes::{Avx2, Distance, Lanes, Packing, Vectorised};
use super::{portable, Kernel};

/// Piles are measured in the bytes of one field.
const VECTOR: usize = 32;
/// A step takes this much of a pile. The busy piles together stay in the first-level cache.
const BATCH: usize = 16 * VECTOR;
/// A pile under one batch can gain another, and a store can run one vector past the end.
const CAPACITY: usize = 2 * BATCH + VECTOR;

/// `None` if the processor has no AVX2.
pub fn kernel(n: usize) -> Option<Kernel> {
    let cpu = Avx2::detect()?;
    let mut piles: Vec<Pile> =
        (2..n).map(|_| Pile { fields: [[0; CAPACITY]; 4], size: 0 }).collect();
    Some(Box::new(move |rows| match piles.get_mut(..rows.len()) {
        Some(piles) if rows.len() > 1 && n <= 18 => cpu.run(Search::<2> { rows, piles }),
        Some(piles) if rows.len() > 1 => cpu.run(Search::<4> { rows, piles }),
        _ => portable::count(rows),
    }))
}

/// One state in each lane, about to place a queen in the same row.
#[derive(Clone, Copy)]
struct States<const BYTES: usize> {
    safe: Lanes<BYTES>,
    unused: Lanes<BYTES>,
    rightward: Lanes<BYTES>,
    leftward: Lanes<BYTES>,
}

/// States stored field by field, so that one load fetches a field of many.
struct Pile {
    fields: [[u8; CAPACITY]; 4],
    size: usize,
}

impl Pile {
    #[inline(always)]
    fn load<const BYTES: usize>(&self, cpu: Avx2, at: usize) -> States<BYTES> {
        let [safe, unused, rightward, leftward] = &self.fields;
        States {
            safe: Lanes::load(cpu, &safe[at..]),
            unused: Lanes::load(cpu, &unused[at..]),
            rightward: Lanes::load(cpu, &rightward[at..]),
            leftward: Lanes::load(cpu, &leftward[at..]),
        }
    }

    /// Returns where the next states go.
    #[inline(always)]
    fn store<const BYTES: usize>(
        &mut self,
        at: usize,
        states: States<BYTES>,
        keep: Packing,
    ) -> usize {
        let [safe, unused, rightward, leftward] = &mut self.fields;
        states.safe.store_packed(keep, &mut safe[at..]);
        states.unused.store_packed(keep, &mut unused[at..]);
        states.rightward.store_packed(keep, &mut rightward[at..]);
        states.leftward.store_packed(keep, &mut leftward[at..]);
        at + keep.bytes
    }
}

/// A [`Row`], ready for vector instructions.
#[derive(Clone, Copy)]
struct Rule<const BYTES: usize> {
    open: Lanes<BYTES>,
    gap: Distance,
}

/// One job: two or more rows, and an empty pile for each.
struct Search<'a, const BYTES: usize> {
    rows: &'a [Row],
    piles: &'a mut [Pile],
}

impl<const BYTES: usize> Vectorised for Search<'_, BYTES> {
    #[inline(always)]
    fn run(self, cpu: Avx2) -> u64 {
        let Search { rows, piles } = self;
        let mut rules: Vec<Rule<BYTES>> = Vec::with_capacity(rows.len());
        for row in rows {
            rules.push(Rule { open: Lanes::splat(cpu, row.open), gap: Distance::new(row.gap) });
        }
        let unused = rows.iter().fold(0, |columns, row| columns | row.open);
        for (field, mask) in piles[0].fields.iter_mut().zip([rows[0].open, unused, 0, 0]) {
            field[..BYTES].copy_from_slice(&mask.to_le_bytes()[..BYTES]);
        }
        piles[0].size = if rows[0].open == 0 { 0 } else { BYTES };

        // Work on the deepest pile that holds a full batch, or else on the topmost that has any.
        let last = rows.len() - 1;
        let (mut top, mut row, mut solutions) = (0, 0, 0);
        while top < last {
            let (above, below) = piles.split_at_mut(row + 1);
            let (pile, next) = (&mut above[row], &mut below[0]);
            // Most work is in these rows, and a known length lets the compiler unroll for them.
            match &rules[row + 1..] {
                below @ [_, _, _, _] => step(cpu, pile, next, below),
                below @ [_, _, _, _, _] => step(cpu, pile, next, below),
                below @ [_, _, _, _, _, _] => step(cpu, pile, next, below),
                below @ [_, _, _, _, _, _, _] => step(cpu, pile, next, below),
                below => step(cpu, pile, next, below),
            }
            // A state that is alive in the last row has exactly one way to finish.
            solutions += (std::mem::take(&mut piles[last].size) / BYTES) as u64;
            row += 1;
            while top < last && piles[top].size == 0 {
                top += 1;
            }
            while row > top && piles[row].size < BATCH {
                row -= 1;
            }
        }
        solutions
    }
}

/// Places one queen in each state of the top batch of `pile`.
#[inline(always)]
fn step<const BYTES: usize>(cpu: Avx2, pile: &mut Pile, next: &mut Pile, below: &[Rule<BYTES>]) {
    let (start, end) = (pile.size.saturating_sub(BATCH), pile.size);
    // The lanes past the end get no squares and no columns, so they come to nothing.
    for field in &mut pile.fields[..2] {
        field[end..end + VECTOR].fill(0);
    }
    let (mut kept, mut born) = (start, next.size);
    for at in (start..end).step_by(VECTOR) {
        let parent: States<BYTES> = pile.load(cpu, at);
        let queen = parent.safe.lowest_bit();
        let rest = States { safe: parent.safe ^ queen, ..parent };
        kept = pile.store(kept, rest, rest.safe.nonzero());

        let unused = parent.unused ^ queen;
        let rightward = (parent.rightward | queen).shift_left(below[0].gap);
        let leftward = (parent.leftward | queen).shift_right(below[0].gap);
        let safe = (unused & below[0].open).without(rightward | leftward);
        let child = States { safe, unused, rightward, leftward };
        let child = States { safe: promising(child, &below[1..]), ..child };
        born = next.store(born, child, child.safe.nonzero());
    }
    (pile.size, next.size) = (kept, born);
}

/// The safe squares that could still lead to a solution, judging by the `later` rows.
#[inline(always)]
fn promising<const BYTES: usize>(states: States<BYTES>, later: &[Rule<BYTES>]) -> Lanes<BYTES> {
    let States { safe, unused, mut rightward, mut leftward } = states;
    let (mut scarcest, mut stranded) = (safe, unused);
    for rule in later {
        rightward = rightward.shift_left(rule.gap);
        leftward = leftward.shift_right(rule.gap);
        let safe = (unused & rule.open).without(rightward | leftward);
        scarcest = scarcest.min(safe);
        stranded = stranded.without(safe);
    }
    // A column that no later row can take must be taken now, and two cannot both be.
    let forced = stranded.lowest_bit();
    let allowed = (forced | forced.is_zero()) & forced.equals(stranded);
    (safe & allowed).without(scarcest.is_zero())
}
