// Verdict: WA
// The bound is one too tight, so no combination ends in n.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        pick(n, k, 1, &mut Vec::new(), &mut all);
        all
    }
}

fn pick(n: i32, missing: i32, lowest: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        return all.push(path.clone());
    }
    for number in lowest..=n - missing {
        path.push(number);
        pick(n, missing - 1, number + 1, path, all);
        path.pop();
    }
}
