//! `btkit count` against the plain recursion. This takes several minutes, nearly all of it
//! the baseline's.

use crate::by_hand;
use crate::measure::{btkit, output, race, ratio};
use backtrack_kit::count::Counter;

/// OEIS A000170, from n = 15.
const PUBLISHED: [u64; 4] = [2_279_184, 14_772_512, 95_815_104, 666_090_624];

fn count(n: usize, threads: usize, portable: bool) {
    let counter = Counter::new(n).threads(threads).portable(portable);
    assert_eq!(counter.run(), Ok(PUBLISHED[n - 15]));
}

pub fn run() {
    for n in [8, 12] {
        let [ours, baseline] = race(
            201,
            [&|| drop(output(&mut btkit(&format!("count {n}")), "")), &|| {
                drop(output(&mut by_hand::queens_process(n), ""))
            }],
        );
        ratio(
            &format!("n = {n}, whole process, ours / baseline"),
            ours,
            baseline,
            "about 1 or less",
        );
    }
    for (n, rounds) in [(15, 11), (16, 5), (17, 3)] {
        let [baseline, ours, portable] = race(
            rounds,
            [
                &|| assert_eq!(by_hand::queens(n), PUBLISHED[n - 15]),
                &|| count(n, 1, false),
                &|| count(n, 1, true),
            ],
        );
        ratio(&format!("n = {n}, baseline / one thread"), baseline, ours, "at least 35");
        ratio(&format!("n = {n}, baseline / one thread, portable"), baseline, portable, "");
    }
    let [one, two] = race(15, [&|| count(17, 1, false), &|| count(17, 2, false)]);
    ratio("n = 17, one thread / two", one, two, "at least 1.8");
    let [ours, baseline] =
        race(3, [&|| count(18, 1, false), &|| assert_eq!(by_hand::queens(16), PUBLISHED[1])]);
    ratio("n = 18 on one thread / baseline at n = 16", ours, baseline, "under 1");

    #[cfg(unix)]
    {
        use crate::measure;

        let folder = measure::case_folder("count", 1, measure::BTKIT, &PUBLISHED[2].to_string());
        let program = measure::script(&folder, "exec \"$(cat)\" count 17");
        let mut judge = btkit("judge --time 600000 --cases");
        measure::memory("n = 17, peak memory", judge.arg(&folder).arg(program), "under 32");
    }
}
