//! Holds the solver equal to an exhaustive one, and every strategy equal to the plain scan.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::scan::Event;
use super::{Strategy, *};
use crate::edges::testing::{arrangements, distinct, identity, planted, signed, small, unsigned};
use crate::edges::{Edges, Placed};
use crate::random::Random;
use crate::search::{Options, STEP, Status};
use crate::testing::seeded;

const COUNT: Goal = Goal { limit: 1, count: true };

/// Puzzles that reach every size of packed board, and can still be counted in moments.
fn medium(random: &mut Random) -> Edges {
    let shapes = [(3, 4, 5), (4, 4, 8), (2, 9, 12), (5, 5, 16), (6, 6, 30), (7, 7, 60), (1, 7, 9), (5, 4, 11)];
    let (rows, cols, symbols) = shapes[random.below(shapes.len())];
    let labels = if random.below(2) == 0 { signed(symbols) } else { unsigned(2 * symbols) };
    let border = [None, Some("0")][random.below(2)];
    let mut puzzle = planted(random, rows, cols, &labels, border);
    (puzzle.rotate, puzzle.flip) = (random.below(4) > 0, rows * cols <= 25 && random.below(4) == 0);
    random.shuffle(&mut puzzle.pieces);
    puzzle
}

/// The leaders that `strategy` meets, in order, or `None` if that takes too long.
fn leaders(space: &Space, plan: &Plan, strategy: &mut dyn Strategy) -> Option<Vec<Vec<FaceId>>> {
    let (roots, mut found, mut steps) = (Roots::new(space, plan), Vec::new(), 0);
    for root in 0..roots.count() {
        strategy.begin(space, roots.get(root));
        let mut keep = |picture: &[FaceId]| {
            found.extend(space.symmetries.led_by(picture, &plan.order).map(|_| space.symmetries.key(picture)));
            1
        };
        while !strategy.step(space, &mut 300, &mut keep) {
            assert!((0.0..=1.0).contains(&strategy.fraction()));
            steps += 1;
            if steps > 3000 {
                return None;
            }
        }
    }
    found.sort();
    Some(found)
}

fn every_order(space: &Space) -> impl Iterator<Item = Plan> {
    let (rows, cols) = (space.board.rows, space.board.cols);
    let all =
        [orders::by_rows, orders::by_columns, orders::shrinking, orders::rim_first].map(|order| order(rows, cols));
    let growing = [0, rows * cols / 2, rows * cols - 1].map(|start| orders::growing(rows, cols, start));
    all.into_iter().chain(growing).map(|order| Plan::new(space, &estimate::Odds::new(space), order))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_and_lists_equal_an_exhaustive_search(seed: u64) {
        let puzzle = small(&mut Random::new(seed));
        let board = Board::new(&puzzle).unwrap();
        let all = arrangements(&board, true);
        let outcome = puzzle.solve(&Options::default().count(true).limit(usize::MAX)).unwrap();

        let listed: BTreeSet<_> = outcome.solutions.iter().map(|solution| identity(&board, &solution.cells)).collect();
        prop_assert_eq!(&listed, &distinct(&board, &all));
        prop_assert_eq!((outcome.count as usize, outcome.solutions.len()), (listed.len(), listed.len()));
        prop_assert_eq!(outcome.arrangements, Some(all.len().to_string()));
        prop_assert_eq!(outcome.reason.is_some(), all.is_empty());

        let flips = |cells: &[Placed]| cells.iter().filter(|placed| placed.flipped).count();
        let mut fewest = BTreeMap::new();
        for cells in &all {
            let known = fewest.entry(identity(&board, cells)).or_insert(usize::MAX);
            *known = flips(cells).min(*known);
        }
        for solution in &outcome.solutions {
            prop_assert!(puzzle.check(solution).unwrap().ok);
            prop_assert_eq!(flips(&solution.cells), fewest[&identity(&board, &solution.cells)]);
        }
        prop_assert!(outcome.solutions.is_sorted_by_key(|solution| flips(&solution.cells)));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_ways_to_lay_are_counted_as_solutions_are(seed: u64) {
        let puzzle = small(&mut Random::new(seed));
        let board = Board::new(&puzzle).unwrap();
        prop_assume!(board.cells() <= 4 || (board.cells() <= 6 && !board.rotate));
        prop_assert_eq!(puzzle.ways_to_lay().unwrap(), distinct(&board, &arrangements(&board, false)).len().to_string());
    }

    #[test]
    fn every_strategy_in_every_order_meets_the_same_solutions(seed: u64) {
        let random = &mut Random::new(seed);
        let puzzle = if random.below(3) == 0 { small(random) } else { medium(random) };
        let space = Space::new(Board::new(&puzzle).unwrap());
        prop_assume!(reasons::impossibility(&space).is_none());
        let best = plan::plans(&space, COUNT).swap_remove(0);
        let expected = leaders(&space, &best, &mut Scan::new(&space, best.order.clone()));
        prop_assume!(expected.is_some());

        for plan in every_order(&space).chain([best]) {
            let sweep = Sweep::new(&space, &plan.order).map(|sweep| Box::new(sweep) as Box<dyn Strategy>);
            let pocket = Pocket::new(&space, &plan.order).map(|pocket| Box::new(pocket) as _);
            let scan = Box::new(Scan::new(&space, plan.order.clone())) as _;
            for mut strategy in sweep.into_iter().chain(pocket).chain([scan]) {
                let found = leaders(&space, &plan, strategy.as_mut());
                prop_assert!(found.is_none() || found == expected, "in the order {:?}", plan.order);
            }
        }

        let (mut hunt, plans, expected) = (Hunt::new(&space), plan::plans(&space, COUNT), expected.unwrap());
        for _ in 0..10 {
            hunt.step(&space, &plans, seed >> 32, &mut 2000, &mut |picture| {
                assert!(expected.contains(&space.symmetries.key(picture)));
                0
            });
        }
    }
}

#[test]
fn a_hunt_alone_solves_a_large_board_with_many_solutions() {
    let mut puzzle = planted(&mut Random::new(1), 12, 12, &unsigned(4), Some("0"));
    Random::new(2).shuffle(&mut puzzle.pieces);
    let space = Space::new(Board::new(&puzzle).unwrap());
    let mut found = None;
    Hunt::new(&space).step(&space, &plan::plans(&space, Goal::default()), 0, &mut 20_000_000, &mut |picture| {
        found = Some(Solution { cells: space.stock.deal(&space.board, picture) });
        0
    });
    assert!(puzzle.check(&found.unwrap()).unwrap().ok);
}

#[test]
fn the_count_is_the_same_when_threads_share_parts_and_restart_them() {
    let puzzle = planted(&mut Random::new(5), 5, 5, &unsigned(3), Some("0"));
    let expected = puzzle.solve(&Options::default().count(true)).unwrap();
    assert!(expected.count > 10);

    let open = || EdgeSearch::new(Board::new(&puzzle).unwrap(), COUNT);
    let (mut lead, mut threads) = (open(), [(open(), None), (open(), None), (open(), None)]);
    let (mut random, mut fraction) = (Random::new(1), 0.0);
    while !lead.is_over() {
        let (thread, part) = &mut threads[random.below(3)];
        if part.is_none() || random.below(50) == 0 {
            *part = part.take().or_else(|| lead.next_part());
            let Some(part) = part else { continue };
            thread.begin(part.clone());
        }
        if thread.step(STEP / 4) {
            *part = None;
        }
        lead.merge(thread.report());
        fraction = lead.progress().fraction.unwrap();
    }
    let outcome = lead.output().unwrap();
    assert_eq!((outcome.count, outcome.arrangements, fraction), (expected.count, expected.arrangements, 1.0));
}

#[test]
fn the_scan_reports_each_placement_and_take_back() {
    let mut puzzle = Edges::new(1, 2, [["a", "+x", "a", "b"], ["a", "b", "a", "-x"]]);
    puzzle.rotate = false;
    let space = Space::new(Board::new(&puzzle).unwrap());
    let mut scan = Scan::row_by_row(&space);
    let events = std::iter::repeat_with(|| scan.advance(&space)).take_while(|&event| event != Event::Ended);
    let cells: Vec<_> = events
        .map(|event| match event {
            Event::Placed { cell, .. } => format!("+{cell}"),
            Event::TookBack { cell } => format!("-{cell}"),
            Event::Ended => unreachable!(),
        })
        .collect();
    assert_eq!(cells.join(" "), "+0 +1 -1 -0 +0 +1 -1 -0");
}

#[test]
fn a_board_of_32_by_32_with_rare_labels_is_solved() {
    let mut puzzle = planted(&mut Random::new(1), 32, 32, &signed(1000), Some("0"));
    Random::new(2).shuffle(&mut puzzle.pieces);
    let outcome = puzzle.solve(&Options::default()).unwrap();
    assert!(puzzle.check(&outcome.solutions[0]).unwrap().ok);
}

#[test]
fn cheap_proofs_give_reasons_that_a_player_can_check() {
    let reason = |rows, cols, pieces: &str, rotate, border: Option<&str>| {
        let pieces =
            pieces.split(", ").map(|piece| <[&str; 4]>::try_from(piece.split(' ').collect::<Vec<_>>()).unwrap());
        let mut puzzle = Edges::new(rows, cols, pieces);
        (puzzle.rotate, puzzle.border) = (rotate, border.map(str::to_owned));
        let outcome = puzzle.solve(&Options::default()).unwrap();
        assert_eq!(outcome.status, Status::Impossible);
        outcome.reason.unwrap()
    };
    assert_eq!(
        reason(1, 2, "+H +H +H +H, +H +H +H +H", true, None),
        r#"The rim can hold 6 sides without a mate, but there are 8: 8 × "+H" against 0 × "-H"."#
    );
    assert_eq!(
        reason(1, 2, "0 a 0 0, 0 a 0 a", true, Some("0")),
        r#"The border needs 6 sides that show "0", and the pieces have 5."#
    );
    assert_eq!(
        reason(1, 2, "0 a 0 0, 0 0 0 b", true, Some("0")),
        r#"Inside the border every side needs a mate, but that leaves 1 × "a", an odd number; 1 × "b", an odd number."#
    );
    assert_eq!(
        reason(2, 1, "a x b x, a x b x", false, None),
        r#"The pieces cannot turn, and 2 top sides have no bottom side to mate: 2 × "a". The top of the board can hold 1."#
    );
    assert_eq!(
        reason(2, 2, "0 0 a a, 0 0 a a, 0 a 0 a, 0 a 0 a", true, Some("0")),
        "The board has four corners, and only pieces 1 and 2 can lie in one."
    );
}
