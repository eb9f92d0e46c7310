use crate::support::*;

/// The kit's solution with one thing changed.
fn altered(id: &str, from: &str, to: &str) -> Dir {
    let (dir, source) = (Dir::new(), read(&format!("src/bin/{id}.rs")));
    assert!(source.contains(from));
    dir.write("a.rs", source.replace(from, to));
    dir
}

#[test]
fn right_solutions_pass() {
    let stress = |id| altered(id, "", "").btkit(&format!("stress {id} a.rs")).exits(0);
    stress("lc77").says("all 210 inputs");
    stress("p1219").says("all 8 inputs");
    stress("lc39").says("(seed 1)");
    stress("lc37").says("(seed 1)");
}

#[test]
fn the_smallest_failure_is_found_and_saved() {
    let dir = altered("lc77", "missing: k,", "missing: if n > 6 && k > 2 { 1 } else { k },");
    dir.write("kept/stress-1.in", "1 1").write("kept/stress-1.out", "[[1]]");
    dir.btkit("stress lc77 a.rs --save kept").exits(1).says("expected 35 items, got 7");
    assert_eq!([dir.read("kept/stress-1.in"), dir.read("kept/stress-2.in")], ["1 1", "7\n3\n"]);
    dir.btkit("judge lc77 a.rs --cases kept").verdict("WA");
    dir.btkit("judge lc77 --cases kept").verdict("AC");
}

#[test]
fn a_random_failure_is_shrunk_whatever_the_seed() {
    let dir = altered("lc47", "nums.sort();", "nums.retain(|&x| x < 7); nums.sort();");
    for seed in 1..=3 {
        dir.btkit(&format!("stress lc47 a.rs --seed {seed}")).exits(1).says("input: [7]\n");
    }
}

#[test]
fn a_puzzle_is_shrunk_by_filling_it_in() {
    let give_up =
        "if board[8].iter().filter(|&&c| c == '.').count() > 2 { return; } let Ok(mut sudoku)";
    let dir = altered("lc37", "let Ok(mut sudoku)", give_up);
    dir.btkit("stress lc37 a.rs --save kept").exits(1);
    assert_eq!(dir.read("kept/stress-1.in").matches('.').count(), 3);
}

#[test]
fn a_luogu_input_with_a_list() {
    let dir = Dir::new();
    dir.bare_checkout().btkit("new sum --site luogu").exits(0);
    let inputs =
        "[input.n]\nrange = [1, 50]\n[input.a]\nlength = [\"n\", \"n\"]\nrange = [0, 1000]\n";
    dir.write("problems/sum/problem.toml", dir.read("problems/sum/problem.toml") + inputs);
    let sum = "fn main() { let s = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        print!(\"{}\", s.split_whitespace().skip(1).flat_map(str::parse::<i32>).sum::<i32>()) }";
    dir.write("src/bin/sum.rs", sum)
        .write("a.rs", sum.replace("parse::<i32>)", "parse::<i32>).map(|x| x % 256)"));
    dir.btkit("stress sum a.rs").exits(1).says("input:\n      1\n      256\n");
}
