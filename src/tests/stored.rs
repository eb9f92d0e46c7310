//! The stored answers, against brute force that shares no code with the solutions.

use crate::support::*;
use std::collections::BTreeSet;
use std::fmt::Debug;

/// OEIS A000170, from n = 1.
const QUEENS: [usize; 13] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];

fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse).collect()
}

fn json(value: impl Debug) -> String {
    format!("{value:?}\n").replace(' ', "")
}

fn check(id: &str, answer: impl Fn(Vec<i32>) -> String) {
    for (input, stored) in stored_cases(id) {
        assert!(stored == answer(numbers(&input)), "{id} {input}");
    }
}

/// Breadth first, so there is no undo to get wrong.
fn queens(n: i32) -> Vec<Vec<i32>> {
    let mut boards = vec![Vec::new()];
    for _ in 0..n {
        let extend = |board: &Vec<i32>| {
            let safe = |c: &i32| {
                board.iter().rev().zip(1..).all(|(q, up)| ![0, up].contains(&(q - c).abs()))
            };
            (1..=n).filter(safe).map(|c| [board, &[c][..]].concat()).collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    assert_eq!(boards.len(), QUEENS[n as usize - 1]);
    boards
}

fn subsets(mut items: Vec<i32>, size: Option<u32>) -> Vec<Vec<i32>> {
    items.sort();
    let masks = (0..1u32 << items.len())
        .filter(|mask| size.unwrap_or(mask.count_ones()) == mask.count_ones());
    let subset =
        |mask: u32| (0..items.len()).filter(|i| mask >> i & 1 == 1).map(|i| items[i]).collect();
    masks.map(subset).collect::<BTreeSet<_>>().into_iter().collect()
}

fn orders(items: Vec<i32>) -> String {
    let mut orders = BTreeSet::from([Vec::new()]);
    for item in items {
        let insert = |order: Vec<i32>| {
            (0..=order.len()).map(move |i| [&order[..i], &[item], &order[i..]].concat())
        };
        orders = orders.into_iter().flat_map(insert).collect();
    }
    json(Vec::from_iter(orders))
}

#[test]
fn queens_answers() {
    check("lc52", |n| json(queens(n[0]).len()));
    check("lc51", |n| {
        let row = |q: &i32| (1..=n[0]).map(|c| if c == *q { 'Q' } else { '.' }).collect::<String>();
        json(Vec::from_iter(queens(n[0]).iter().map(|board| Vec::from_iter(board.iter().map(row)))))
    });
    check("p1219", |n| {
        let all = queens(n[0]);
        let lines =
            all[..3].iter().map(|board| format!("{board:?}\n").replace(['[', ']', ','], ""));
        lines.collect::<String>() + &json(all.len())
    });
}

#[test]
fn every_legal_queens_input_is_stored() {
    for (id, legal) in [("lc51", 1..=9), ("lc52", 1..=9), ("p1219", 6..=13)] {
        let stored: BTreeSet<_> = stored_cases(id).iter().map(|case| numbers(&case.0)[0]).collect();
        assert!(stored.is_superset(&legal.collect()), "{id}");
    }
}

#[test]
fn selection_answers() {
    check("lc77", |nk| json(subsets((1..=nk[0]).collect(), Some(nk[1] as u32))));
    check("lc78", |items| json(subsets(items, None)));
    check("lc46", orders);
    check("lc47", orders);
    check("lc39", |mut candidates| {
        let target = candidates.pop().unwrap() as usize;
        candidates.sort();
        let mut ways = vec![Vec::new(); target + 1];
        ways[0].push(Vec::new());
        for term in candidates {
            for sum in term as usize..=target {
                let longer =
                    ways[sum - term as usize].iter().map(|way| [way, &[term][..]].concat());
                let longer: Vec<_> = longer.collect();
                ways[sum].extend(longer);
            }
        }
        ways[target].sort();
        json(&ways[target])
    });
}

#[test]
fn sudoku_answers_keep_the_clues_and_the_rules() {
    let cells = |text: &str| Vec::from_iter(text.chars().filter(|c| matches!(c, '.' | '1'..='9')));
    for (input, answer) in stored_cases("lc37") {
        let (clues, grid) = (cells(&input), cells(&answer));
        assert!(grid.len() == 81 && !grid.contains(&'.'));
        assert!(clues.iter().zip(&grid).all(|(clue, digit)| *clue == '.' || clue == digit));
        for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let related =
                a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
            assert!(!related || grid[a] != grid[b], "{input}");
        }
    }
}
