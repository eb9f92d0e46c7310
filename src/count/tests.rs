use super::*;

/// OEIS A000170 and A002562, for n = 1 to 15.
const TOTAL: [u64; 15] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
const UNIQUE: [u64; 15] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];

#[test]
fn both_kernels_give_the_published_counts() {
    for n in 1..=15 {
        for portable in [false, true] {
            let counter = Counter::new(n).portable(portable);
            assert_eq!(counter.run(), Ok(TOTAL[n - 1]), "{counter:?}");
        }
        assert_eq!(Counter::new(n).unique(true).run(), Ok(UNIQUE[n - 1]), "n = {n}");
    }
}

#[test]
fn shards_add_up_whatever_runs_each() {
    for (n, shares) in [(1, 3), (5, 2), (6, 50), (12, 7), (13, 3)] {
        for (unique, expected) in [(false, TOTAL), (true, UNIQUE)] {
            let share = |i: usize| {
                let counter = Counter::new(n).unique(unique).shard(i, shares);
                counter.threads(1 + i % 3).portable(i % 2 == 0).run().unwrap()
            };
            assert_eq!((1..=shares).map(share).sum::<u64>(), expected[n - 1], "n = {n}");
        }
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let eight = Counter::new(8);
    let shards = [eight.shard(0, 2), eight.shard(3, 2), eight.shard(0, 0)];
    for bad in [Counter::new(0), Counter::new(28), eight.threads(0)].into_iter().chain(shards) {
        assert!(bad.run().is_err(), "{bad:?}");
    }
}

fn plain_count(placed: placement::Placement) -> u64 {
    placed.empty_rows().next().map_or(1, |row| {
        (0..placed.n).filter_map(|column| placed.with((row, column))).map(plain_count).sum()
    })
}

#[test]
fn the_kernels_agree_job_by_job() {
    for n in 1..=MAX_N {
        let Some(mut vector) = vector_kernel(n) else {
            use std::io::Write;
            // Written directly, since the test harness hides what `eprintln!` prints.
            let _ = writeln!(std::io::stderr(), "skipped: this processor has no AVX2");
            return;
        };
        let mut solutions = 0;
        let sample = if n <= 13 { usize::MAX } else { 40 };
        for (index, mut job) in job::all(n).into_iter().take(sample).enumerate() {
            // A wide board's job is made cheap by more queens, scattered over its rows.
            for tried in index..index + 500 {
                if job.placed.empty_rows().count() > 11 {
                    let square = (tried * tried % 101 % n, tried * 37 % 103 % n);
                    job.placed = job.placed.with(square).unwrap_or(job.placed);
                }
            }
            let found = vector(&job.rows());
            assert_eq!(found, portable::count(&job.rows()), "n = {n}, job {index}");
            if n > 16 {
                assert_eq!(found, plain_count(job.placed), "n = {n}, job {index}");
            }
            solutions += found;
        }
        assert!(solutions > 0 || n == 2 || n == 3, "the sample for n = {n} proves nothing");
    }
}
