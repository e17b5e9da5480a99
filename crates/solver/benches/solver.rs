//! Each tuned path against a textbook search, in one run. Name parts to run only those: `count`,
//! `threads`, `totals`, `list`, `complete`, `diagonals`, `huge`. A path ending in `.json` supplies
//! the blocked boards, as `{"instances": [{"board": [...], "solvable": true}]}`.

use std::hint::black_box;
use std::io::{self, BufWriter};
use std::time::Instant;
use std::{env, fs};

use queens_solver::fast::{self, Counter, Vectors};
use queens_solver::{Format, Puzzle, Square, one_solution};
use serde_json::Value;

fn textbook(all: u32, columns: u32, down: u32, up: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let (mut free, mut ways) = (all & !(columns | down | up), 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        ways += textbook(all, columns | queen, (down | queen) << 1, (up | queen) >> 1);
    }
    ways
}

/// The same, stopping at one solution, with only some squares of each row allowed.
fn first_empty_row(allowed: &[u32], columns: u32, down: u32, up: u32) -> bool {
    let [row, below @ ..] = allowed else { return true };
    let mut free = row & !(columns | down | up);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        if first_empty_row(below, columns | queen, (down | queen) << 1, (up | queen) >> 1) {
            return true;
        }
    }
    false
}

/// The least seconds of some runs, and the answer.
fn timed<T>(runs: usize, work: impl Fn() -> T) -> (f64, T) {
    let run = |_| {
        let clock = Instant::now();
        let answer = black_box(work());
        (clock.elapsed().as_secs_f64(), answer)
    };
    (0..runs).map(run).min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a run")
}

fn by_the_book(runs: usize, n: usize) -> (f64, u64) {
    timed(runs, || textbook(black_box((1 << n) - 1), 0, 0, 0))
}

fn count(runs: usize, counter: Counter, n: usize) -> (f64, u64) {
    timed(runs, || counter.count(n).expect("N is in range"))
}

/// So far, where the system tells.
fn peak_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status
        .lines()
        .find_map(|it| it.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kib.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn givens(&mut self, n: usize, count: usize) -> Vec<Square> {
        let mut queens: Vec<Square> = Vec::new();
        while queens.len() < count {
            let square = Square { row: self.below(n), column: self.below(n) };
            queens.extend(queens.iter().all(|it| it.line_to(square).is_none()).then_some(square));
        }
        queens
    }

    /// Whole diagonals are blocked, about as many as make it hardest.
    fn blocked_board(&mut self, n: usize) -> Vec<String> {
        let lines: Vec<usize> = (0..n * 5 / 4).map(|_| self.below(4 * n)).collect();
        let is_blocked = |row, column| {
            lines.contains(&(row + column)) || lines.contains(&(3 * n + row - column))
        };
        (0..n)
            .map(|row| {
                (0..n).map(|column| if is_blocked(row, column) { 'x' } else { '.' }).collect()
            })
            .collect()
    }
}

fn complete(n: usize, given: usize, boards: usize) {
    let (mut random, mut solved) = (Random(1), 0);
    let mut seconds: Vec<f64> = (0..boards)
        .map(|_| {
            let puzzle =
                Puzzle::new(n, random.givens(n, given), Vec::new()).expect("it is in range");
            let (seconds, board) = timed(1, || puzzle.solutions().next());
            solved += usize::from(board.is_some());
            assert!(board.is_none_or(|it| it.attack().is_none()));
            seconds
        })
        .collect();
    seconds.sort_by(f64::total_cmp);
    println!(
        "completing N={n} with {given} given: median {:.2} ms, worst {:.2} ms; {solved} of {boards} had a solution",
        1e3 * seconds[boards / 2],
        1e3 * seconds[boards - 1]
    );
}

fn diagonals(file: Option<&String>) {
    let published: Option<Value> = file
        .map(|it| serde_json::from_slice(&fs::read(it).expect("it exists")).expect("it is JSON"));
    let instance = |it: &Value| {
        (
            serde_json::from_value(it["board"].clone()).expect("it has rows"),
            it["solvable"].as_bool(),
        )
    };
    let mut random = Random(1);
    let boards: Vec<(Vec<String>, Option<bool>)> =
        match published.as_ref().and_then(|it| it["instances"].as_array()) {
            Some(instances) => instances.iter().map(instance).collect(),
            None => (0..30).map(|_| (random.blocked_board(19), None)).collect(),
        };
    let (mut ours, mut theirs) = (0.0, 0.0);
    for (rows, published) in &boards {
        let puzzle: Puzzle = rows.join("\n").parse().expect("it is a board");
        let allowed: Vec<u32> =
            rows.iter().map(|row| row.match_indices('.').map(|(at, _)| 1 << at).sum()).collect();
        let (tuned, plain) = (
            timed(1, || puzzle.solutions().next().is_some()),
            timed(1, || first_empty_row(&allowed, 0, 0, 0)),
        );
        assert!(tuned.1 == plain.1 && published.is_none_or(|it| it == tuned.1));
        (ours, theirs) = (ours + tuned.0, theirs + plain.0);
    }
    println!(
        "{} blocked boards, all agreeing: {ours:.2} s, {:.1}x first-empty-row's {theirs:.2} s",
        boards.len(),
        theirs / ours
    );
}

fn main() {
    let (files, parts): (Vec<String>, Vec<String>) =
        env::args().skip(1).filter(|it| !it.starts_with('-')).partition(|it| it.ends_with(".json"));
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let one = Counter::default().threads(1);
    if wants("count") {
        let (plain, total) = by_the_book(1, 16);
        for vectors in Vectors::available() {
            let (tuned, found) = count(3, one.vectors(vectors), 16);
            assert_eq!(found, total);
            println!(
                "N=16, {vectors:?}: {tuned:.3} s, {:.1}x textbook's {plain:.2} s",
                plain / tuned
            );
        }
        println!(
            "N=16, unique: {:.2}x the time",
            count(3, one.unique(true), 16).0 / count(3, one, 16).0
        );
    }
    for n in [16, 17].into_iter().filter(|_| wants("threads")) {
        // In turns, so that a slow spell of the machine hits both.
        let rounds = (0..7).map(|_| [1, 2].map(|threads| count(1, one.threads(threads), n).0));
        let [single, double] =
            rounds.fold([f64::MAX; 2], |best, it| [best[0].min(it[0]), best[1].min(it[1])]);
        println!("N={n}, two threads: {:.2}x one, in {:.0} MB", single / double, peak_megabytes());
    }
    // OEIS A000170 and A002562.
    let published = [
        (15, 2_279_184, 285_053),
        (16, 14_772_512, 1_846_955),
        (17, 95_815_104, 11_977_939),
        (18, 666_090_624, 83_263_591),
    ];
    for (n, total, unique) in published.into_iter().filter(|_| wants("totals")) {
        for counter in Vectors::available().map(|it| Counter::default().vectors(it)) {
            assert_eq!(
                [count(1, counter, n).1, count(1, counter.unique(true), n).1],
                [total, unique]
            );
        }
        println!(
            "N={n}: every path gives the published counts; {:.2} s on all cores",
            count(1, Counter::default(), n).0
        );
    }
    if wants("list") {
        let list = || {
            Format::Columns
                .write(
                    fast::solutions(14).expect("N is in range"),
                    BufWriter::new(black_box(Box::new(io::sink()) as Box<dyn io::Write>)),
                )
                .ok()
        };
        let (listing, counting) = (timed(3, list), by_the_book(3, 14));
        assert_eq!(listing.1, Some(counting.1));
        println!(
            "listing N=14: {:.3} s, {:.2}x the time that textbook takes to count",
            listing.0,
            listing.0 / counting.0
        );
    }
    if wants("complete") {
        for (n, given, boards) in
            [(100, 50, 201), (100, 5, 201), (1_000, 10, 11), (1_000, 500, 11), (1_000, 750, 11)]
        {
            complete(n, given, boards);
        }
    }
    if wants("diagonals") {
        diagonals(files.first());
    }
    if wants("huge") {
        let build = |n| {
            timed(3, || {
                assert!(one_solution(n).is_ok_and(|it| it.is_some_and(|it| it.attack().is_none())))
            })
            .0
        };
        let (small, memory) = (build(10_000_000), peak_megabytes());
        println!(
            "N=10 million, built and verified: {small:.3} s in {memory:.0} MB; 100 million takes {:.1}x",
            build(100_000_000) / small
        );
    }
}
