//! `cargo bench [-- template judge count]`: each speed target, as a ratio within one run.

mod by_hand;
mod count;
#[cfg(unix)]
mod judge;
mod measure;
mod template;

// LeetCode 77 is measured in the very form that is submitted.
pub struct Solution;
include!("../../problems/lc77/submit.rs");

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, n] = &words[..] {
        if flag == by_hand::PROCESS_FLAG {
            return println!("{}", by_hand::queens(n.parse().expect("a board size")));
        }
    }
    let sections: &[(&str, fn())] = &[
        ("template", template::run),
        #[cfg(unix)]
        ("judge", judge::run),
        ("count", count::run),
    ];
    for (name, run) in sections {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
