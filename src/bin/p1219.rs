//! Luogu P1219, Checker Challenge: print the first three N-Queens solutions, then the total.
//!
//! Solutions come in order, and pair up with their mirror images. So count the first of each
//! pair twice, and stop halfway, but not before the third line: for n = 6 that is past halfway.

use backtrack_kit::{backtrack, queens::Queens};
use std::io::{self, BufRead, Error, IsTerminal, Read, Write};
use std::ops::ControlFlow::{Break, Continue};

fn solve(n: usize) -> String {
    let (mut lines, mut total) = (Vec::new(), 0);
    let _ = backtrack::search(&mut Queens::new(n), &mut |queens| {
        let columns = || queens.columns().map(|column| column as usize + 1);
        if lines.len() < 3 {
            lines.push(columns().map(|c| c.to_string()).collect::<Vec<_>>().join(" ") + "\n");
        }
        if columns().le(columns().map(|column| n + 1 - column)) {
            total += if n == 1 { 1 } else { 2 }; // A lone queen is its own mirror image.
        } else if lines.len() == 3 {
            return Break(());
        }
        Continue(())
    });
    format!("{}{total}", lines.concat())
}

fn read_n() -> io::Result<usize> {
    let typed = io::stdin().is_terminal(); // Then do not wait for end-of-file.
    let (mut input, mut text) = (io::stdin().lock().take(4096), String::new());
    while input.read_line(&mut text)? > 0 && (!typed || text.trim().is_empty()) {}
    let word = text.trim_start_matches('\u{feff}').trim();
    let n = word.parse().ok().filter(|n| (1..=16).contains(n) && input.limit() > 0);
    let got = if word.is_empty() { "empty input".into() } else { format!("{word:?}") };
    n.ok_or(Error::other(format!("expected one whole number n from 1 to 16, not {got:.40}")))
}

fn main() {
    let printed = read_n().and_then(|n| writeln!(io::stdout(), "{}", solve(n)));
    if let Some(error) = printed.err().filter(|e| e.kind() != io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
