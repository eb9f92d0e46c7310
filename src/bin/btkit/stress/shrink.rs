//! The inputs that are one step smaller than a failing one.

use super::space::{self, Space};
use crate::problem::input::{Bound, Bounds};
use backtrack_kit::io::json::Value;

/// All are legal, and the smallest come first.
pub fn smaller(space: &Space, arguments: &[Value]) -> Vec<Vec<Value>> {
    let mut candidates = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let simpler = match space.blank() {
            Some((puzzle, blank)) if puzzle == index => easier(space, index, argument, blank),
            Some(_) => Vec::new(),
            None => simpler(argument),
        };
        for value in simpler {
            let mut candidate = arguments.to_vec();
            // With `length = ["n", "n"]`, a shorter list needs a smaller n.
            if let (Some(Bounds(Bound::Argument(n), _)), Value::List(items)) =
                (space.inputs[index].length, &value)
            {
                candidate[n] = Value::Int(items.len() as i64);
            }
            candidate[index] = value;
            candidates.push(candidate);
        }
    }
    let size = space.size(arguments);
    candidates.retain(|candidate| space.is_legal(candidate) && space.size(candidate) < size);
    candidates.sort_by_cached_key(|candidate| (space.size(candidate), candidate.clone()));
    candidates.dedup();
    candidates
}

fn simpler(value: &Value) -> Vec<Value> {
    match value {
        Value::Int(n) => {
            let steps = (0..63).map(|shift| n - n / (1 << shift));
            let small = (-2..=2).chain([n.saturating_abs()]);
            steps.chain(small).filter(|simpler| simpler != n).map(Value::Int).collect()
        }
        Value::Text(text) => {
            let letters: Vec<char> = text.chars().collect();
            shorter(&letters).map(|letters| Value::Text(letters.into_iter().collect())).collect()
        }
        Value::List(items) => {
            let mut lists: Vec<Vec<Value>> = shorter(items).collect();
            for (index, item) in items.iter().enumerate().take(50) {
                for new in simpler(item) {
                    let mut changed = items.clone();
                    changed[index] = new.clone();
                    lists.push(changed);
                    // Equal items may have to stay equal for the failure to show.
                    lists.push(
                        items
                            .iter()
                            .map(|old| if old == item { &new } else { old })
                            .cloned()
                            .collect(),
                    );
                }
            }
            lists.into_iter().map(Value::List).collect()
        }
        Value::Bool(_) | Value::Word(_) => Vec::new(),
    }
}

/// Each half, and the list without each one item.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    let (front, back) = items.split_at(items.len() / 2);
    let without = |index: usize| [&items[..index], &items[index + 1..]].concat();
    [front.to_vec(), back.to_vec()].into_iter().chain((0..items.len()).map(without))
}

/// The puzzle with one more blank filled in, in each possible way.
fn easier(space: &Space, index: usize, puzzle: &Value, blank: &Value) -> Vec<Value> {
    let is_source = |stored: &&space::Puzzle| {
        let keeps_clues = |(a, b): (&Value, &Value)| a == blank || a == b;
        let has_its_clues = |(a, b): (&Value, &Value)| a == blank || b != blank;
        let pairs = |a, b| space::cells(a).into_iter().zip(space::cells(b));
        pairs(puzzle, &stored.solution).all(keeps_clues)
            && pairs(&stored.arguments[index], puzzle).all(has_its_clues)
    };
    let Some(source) = space.puzzles.iter().find(is_source) else {
        return Vec::new();
    };
    let fill = |chosen: usize| {
        let mut places = 0..;
        space::revealed(puzzle, &source.solution, &mut || places.next() == Some(chosen))
    };
    (0..space::cells(puzzle).len()).map(fill).collect()
}
