// Verdict: WA
// The task counts columns from 1.

use backtrack_kit::{backtrack, queens::Queens};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut total = 0;
    backtrack::for_each(&mut Queens::new(n), |queens| {
        total += 1;
        if total <= 3 {
            let columns: Vec<String> = queens.columns().map(|column| column.to_string()).collect();
            println!("{}", columns.join(" "));
        }
    });
    println!("{total}");
}
