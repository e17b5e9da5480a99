//! Every search against the published figures and against the others.

use std::ops::ControlFlow;

use queens_solver::{Board, Error, Method, solutions};

/// OEIS A000170, from N=0.
const PUBLISHED: [u64; 12] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680];
const METHODS: [Method; 4] = [Method::Brute, Method::Sets, Method::Bitmask, Method::Mirror];

fn listed(method: Method, n: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    let collect = |board| {
        boards.push(board);
        ControlFlow::Continue(())
    };
    method.for_each(n, collect).unwrap();
    boards
}

#[test]
fn counts_are_the_published_ones() {
    for method in METHODS {
        let sizes = if method == Method::Brute { 10 } else { PUBLISHED.len() };
        let counts: Vec<u64> = (0..sizes).map(|n| method.count(n).unwrap()).collect();
        assert_eq!(counts, PUBLISHED[..sizes], "{method:?}");
    }
}

#[test]
fn every_method_lists_the_same_boards_in_lexicographic_order() {
    for (n, &count) in PUBLISHED[..=8].iter().enumerate() {
        let lazy: Vec<Board> = solutions(n).unwrap().collect();
        assert_eq!(lazy.len() as u64, count);
        assert!(lazy.windows(2).all(|pair| pair[0].columns() < pair[1].columns()));
        assert!(lazy.iter().all(|board| board.attack().is_none()));
        for method in METHODS {
            let mut boards = listed(method, n);
            if method == Method::Mirror {
                boards.sort();
            }
            assert_eq!(boards, lazy, "{method:?}, N={n}");
            assert_eq!(method.first(n).unwrap().as_ref(), lazy.first(), "{method:?}, N={n}");
        }
    }
}

#[test]
fn the_three_set_search_costs_what_the_lessons_say() {
    let efforts: Vec<_> = (4..=10).map(|n| Method::Sets.effort(n).unwrap()).collect();
    let calls: Vec<u64> = efforts.iter().map(|effort| effort.calls).collect();
    let squares: Vec<u64> = efforts.iter().map(|effort| effort.squares_tried).collect();
    assert_eq!(calls, [17, 54, 153, 552, 2_057, 8_394, 35_539]);
    assert_eq!(squares, [60, 220, 894, 3_584, 15_720, 72_378, 348_150]);
}

#[test]
fn bitmasks_walk_the_same_tree_and_mirroring_walks_half() {
    let [bitmask, mirror] = [Method::Bitmask, Method::Mirror].map(|it| it.effort(8).unwrap());
    assert_eq!((bitmask.calls, bitmask.squares_tried), (2_057, 2_056));
    assert_eq!((mirror.calls, mirror.squares_tried), (1_029, 1_028));
}

#[test]
fn listing_is_lazy() {
    let first_of_billions = solutions(20).unwrap().next().unwrap();
    assert_eq!(first_of_billions.columns()[..5], [0, 2, 4, 1, 3]);
}

#[test]
fn a_search_that_could_not_finish_is_refused() {
    assert_eq!(Method::Brute.count(15), Err(Error::TooLarge { n: 15, max: 14 }));
    assert_eq!(Method::Mirror.count(28), Err(Error::TooLarge { n: 28, max: 27 }));
    assert!(solutions(usize::MAX).is_err());
}
