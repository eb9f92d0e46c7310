//! Luogu P1219, Checker Challenge: print the first three N-Queens solutions, then the total.
//!
//! The mirror image of a solution is a solution, so count those whose top queen is in the left
//! half, and double them. The first three need a search of their own: for n = 6 the third is
//! 4 1 5 2 6 3, which starts in the right half.

use backtrack_kit::backtrack::{self, Backtrack};
use backtrack_kit::queens::Queens;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::ControlFlow::{Break, Continue};

fn first_three(n: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let _ = backtrack::search(&mut Queens::new(n), &mut |queens| {
        let columns: Vec<String> = queens.columns().map(|c| (c + 1).to_string()).collect();
        lines.push(columns.join(" ") + "\n");
        match lines.len() {
            3 => Break(()),
            _ => Continue(()),
        }
    });
    lines
}

fn total(n: usize) -> u64 {
    let with_top_queen_in = |column: usize| {
        let mut queens = Queens::new(n);
        queens.choose(1 << column);
        let is_middle = 2 * column + 1 == n; // The middle is its own mirror image.
        backtrack::count(&mut queens) * if is_middle { 1 } else { 2 }
    };
    (0..n.div_ceil(2)).map(with_top_queen_in).sum()
}

fn run() -> io::Result<()> {
    let typed = io::stdin().is_terminal(); // Then do not wait for end-of-file.
    let (mut input, mut text) = (io::stdin().lock().take(4096), String::new());
    while input.read_line(&mut text)? > 0 && (!typed || text.trim().is_empty()) {}
    match text.trim_start_matches('\u{feff}').trim() {
        _ if input.limit() == 0 => Err(io::Error::other("the input is 4 KiB or more")),
        "" => Err(io::Error::other("the input is empty")),
        word => match word.parse() {
            Ok(n @ 1..=16) => writeln!(io::stdout(), "{}{}", first_three(n).concat(), total(n)),
            _ => Err(io::Error::other(format!("the input is {word:?}"))),
        },
    }
}

fn main() {
    if let Some(error) = run()
        .err()
        .filter(|e| e.kind() != io::ErrorKind::BrokenPipe)
    {
        eprintln!("error: {error}; expected one whole number n from 1 to 16");
        std::process::exit(2);
    }
}
