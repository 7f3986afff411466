//! Holds the solver equal to an independent referee on every lattice, and every strategy equal to plain backtracking.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::backtrack::Event;
use super::{Strategy, *};
use crate::edges::grid::Course;
use crate::edges::ids::CellId;
use crate::edges::testing::{Referee, board_of, planted, rectangle, signed, small, solve, unsigned, with_any_rules};
use crate::edges::validate::Spelling;
use crate::edges::{Edges, FrameSide, Placed, Shape, Tiling, check};
use crate::random::Random;
use crate::search::{Options, STEP, Status};
use crate::testing::seeded;

const COUNT: Goal = Goal { limit: 1, count: true, ..Goal::FIRST };

/// Puzzles that reach every size of packed board, and can still be counted in moments.
fn medium(random: &mut Random) -> Tiling {
    let squares = [(3, 4, 5), (4, 4, 8), (2, 9, 12), (5, 5, 16), (6, 6, 30), (7, 7, 60), (1, 7, 9), (5, 4, 11)];
    let mut boards = squares.map(|(rows, cols, symbols)| (Shape::Square, rectangle(rows, cols), symbols)).to_vec();
    boards.extend([
        (Shape::Rectangle, rectangle(4, 4), 5),
        (Shape::Square, "##### #...# #####".into(), 14),
        (Shape::Triangle, "...^... ..^v^.. .^v^v^. ^v^v^v^".into(), 14),
        (Shape::Triangle, ".^v^v^. ^v^v^v^ v^v^v^v .v^v^v.".into(), 22),
        (Shape::Hexagon, "..#.#.#.. .#.#.#.#. #.#.#.#.# .#.#.#.#. ..#.#.#..".into(), 16),
    ]);
    let (shape, drawing, symbols) = &boards[random.below(boards.len())];
    let labels = if random.below(2) == 0 { signed(*symbols) } else { unsigned(2 * symbols) };
    let border = [None, Some("0")][random.below(2)];
    with_any_rules(planted(random, *shape, drawing, &labels, border), &labels, random)
}

/// A small puzzle whose pieces come in pairs: each with its image when labels are exchanged, in a mirror or not.
fn regular(random: &mut Random) -> Tiling {
    let mut puzzle = small(random);
    let swaps = [["a", "b"], ["+a", "-a"], ["a", "a"]];
    let ([one, other], mirrors) = (swaps[random.below(3)], random.below(2) == 0);
    let labels = [one, other, "0"];
    for pair in puzzle.pieces.chunks_mut(2) {
        let is_single = pair.len() == 1;
        let drawn: Vec<_> = pair[0].iter().map(|_| if is_single { 2 } else { random.below(3) }).collect();
        let image = drawn.iter().map(|&label| labels[[1, 0, 2][label]].to_owned());
        pair[pair.len() - 1] = if mirrors { image.rev().collect() } else { image.collect() };
        pair[0] = drawn.iter().map(|&label| labels[label].to_owned()).collect();
    }
    (puzzle.rotate, puzzle.fixed, puzzle.frame) = (true, Vec::new(), Vec::new());
    puzzle
}

/// The solutions whose leaders `strategy` meets, in order, and the steps that this took; or `None` if that is over `most_steps`.
fn leaders(
    space: &Space,
    plan: &Plan,
    strategy: &mut dyn Strategy,
    most_steps: usize,
) -> Option<(Vec<Vec<u16>>, usize)> {
    let (roots, mut found, mut steps) = (Roots::new(space, plan, COUNT), Vec::new(), 0);
    for root in 0..roots.count() {
        strategy.begin(space, roots.get(root));
        let mut keep = |picture: &[FaceId]| {
            if plan.led_by(space, picture).is_some() {
                let keys: BTreeSet<_> =
                    space.symmetries.exchanged_forms(picture).map(|form| space.key(&form)).collect();
                found.extend(keys);
            }
            1
        };
        steps += 1;
        while !strategy.step(space, &mut 300, &mut keep) {
            assert!((0.0..=1.0).contains(&strategy.fraction()));
            steps += 1;
            if steps > most_steps {
                return None;
            }
        }
    }
    found.sort();
    Some((found, steps))
}

fn every_order(space: &Space) -> impl Iterator<Item = Plan> {
    let grid = &space.board.grid;
    let growing = [0, grid.len() / 2, grid.len() - 1].map(|start| Course::From(CellId::new(start)));
    let courses = [Course::Downward, Course::Rightward, Course::Shrinking, Course::RimFirst].into_iter().chain(growing);
    courses.map(|course| Plan::new(space, &estimate::Odds::new(space), grid.order(course)))
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn counts_and_lists_equal_the_referees_on_every_lattice(seed: u64) {
        let puzzle = small(&mut Random::new(seed));
        let referee = Referee::new(&puzzle);
        let all = referee.arrangements(true);
        prop_assume!(all.is_some());
        let (all, outcome) = (all.unwrap(), solve(&puzzle, &Options::default().count(true).limit(usize::MAX)));

        let listed: BTreeSet<_> = outcome.solutions.iter().map(|solution| referee.identity(&solution.cells)).collect();
        prop_assert_eq!(&listed, &referee.distinct(&all), "{:?}", puzzle);
        prop_assert_eq!((outcome.count as usize, outcome.solutions.len()), (listed.len(), listed.len()));
        prop_assert_eq!(outcome.arrangements, Some(all.len().to_string()));
        prop_assert_eq!(outcome.reason.is_some(), all.is_empty());

        let flips = |cells: &[Placed]| cells.iter().filter(|placed| placed.flipped).count();
        let mut fewest = BTreeMap::new();
        for cells in &all {
            let known = fewest.entry(referee.identity(cells)).or_insert(usize::MAX);
            *known = flips(cells).min(*known);
        }
        for Solution { cells } in &outcome.solutions {
            prop_assert!(all.contains(cells));
            prop_assert_eq!(check::problems(&board_of(&puzzle), cells), []);
            prop_assert_eq!(flips(cells), fewest[&referee.identity(cells)]);
        }
        prop_assert!(outcome.solutions.is_sorted_by_key(|solution| flips(&solution.cells)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_ways_to_lay_are_counted_as_solutions_are(seed: u64) {
        let puzzle = small(&mut Random::new(seed));
        let referee = Referee::new(&puzzle);
        let all = referee.arrangements(false);
        prop_assume!(all.is_some());
        prop_assert_eq!(combinations::ways_to_lay(&board_of(&puzzle)), referee.distinct(&all.unwrap()).len().into(), "{:?}", puzzle);
    }

    #[test]
    fn every_strategy_in_every_order_ends_and_meets_the_same_solutions(seed: u64) {
        let random = &mut Random::new(seed);
        let puzzle = if random.below(3) == 0 { small(random) } else { medium(random) };
        let mut space = Space::new(board_of(&puzzle));
        prop_assume!(reasons::impossibility(&space).is_none());
        let plans = plan::plans(&mut space, COUNT);
        let plainly = |plan: &Plan| leaders(&space, plan, &mut Backtrack::new(&space, plan.order.clone()), 1500);
        let expected = plainly(&plans[0]);
        prop_assume!(expected.is_some());
        let (expected, _) = expected.unwrap();

        let others: Vec<_> = every_order(&space).collect();
        for plan in others.iter().chain(&plans[..1]) {
            let Some((found, steps)) = plainly(plan) else { continue };
            prop_assert_eq!(&found, &expected, "in the order {:?}", plan.order);
            let batched = Batched::new(&space, plan).map(|it| Box::new(it) as Box<dyn Strategy>);
            for mut strategy in batched.into_iter().chain(OneWord::new(&space, plan).map(|it| Box::new(it) as _)) {
                let found = leaders(&space, plan, strategy.as_mut(), 1000 + 20 * steps).map(|(found, _)| found);
                prop_assert_eq!(found.as_ref(), Some(&expected), "in the order {:?}", plan.order);
            }
        }

        let mut restarts = Restarts::new(&space);
        for _ in 0..10 {
            restarts.step(&space, &plans, seed >> 32, &mut 2000, &mut |picture| {
                assert!(expected.contains(&space.key(picture)));
                0
            });
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sets_own_symmetries_change_no_count_and_no_list(seed: u64) {
        let puzzle = regular(&mut Random::new(seed));
        let (referee, mut space) = (Referee::new(&puzzle), Space::new(board_of(&puzzle)));
        prop_assume!(space.symmetries.add_exchanges(&space.board, &space.stock));
        let all = referee.arrangements(true);
        prop_assume!(all.as_ref().is_some_and(|all| !all.is_empty()));
        let (all, distinct) = all.map(|all| (all.len(), referee.distinct(&all))).unwrap();
        space.rank_classes();
        let limit = [1, usize::MAX][seed as usize % 2];
        let outcome = crate::search::run(EdgeSearch::in_space(space, Goal { limit, ..COUNT }), None).unwrap();

        let listed: BTreeSet<_> = outcome.solutions.iter().map(|solution| referee.identity(&solution.cells)).collect();
        prop_assert_eq!((outcome.count as usize, outcome.arrangements), (distinct.len(), Some(all.to_string())), "{:?}", puzzle);
        prop_assert!(listed.is_subset(&distinct) && listed.len() == distinct.len().min(limit));
    }
}

#[test]
fn macmahons_squares_have_53312_solutions() {
    let colourings = (0..81).map(|nth| [1, 3, 9, 27].map(|unit| ["0", "a", "b"][nth / unit % 3]));
    let is_least =
        |piece: &[&str; 4]| (1..4).all(|turns| *piece <= std::array::from_fn(|side| piece[(side + turns) % 4]));
    let mut puzzle = Edges::new(4, 6, colourings.filter(is_least));
    puzzle.border = Some("0".into());
    let outcome = puzzle.solve(&Options::default().count(true)).unwrap();
    assert_eq!((outcome.count, outcome.arrangements.as_deref()), (53_312, Some("54591488")));
}

#[test]
fn an_oblong_frame_counts_the_same_from_its_anchors_as_from_its_rivals() {
    let puzzle = planted(&mut Random::new(3), Shape::Square, &rectangle(3, 7), &unsigned(4), Some("0"));
    let mut space = Space::new(board_of(&puzzle));
    space.rank_classes();
    let plain = Plan::new(&space, &estimate::Odds::new(&space), space.board.grid.order(Course::Rightward));
    let anchored = Plan { order: plain.order.clone(), anchors: vec![CellId(0), CellId(14)], ..plain };
    let found = |plan: &Plan| leaders(&space, plan, &mut Batched::new(&space, plan).unwrap(), usize::MAX).unwrap().0;
    let (by_rivals, by_anchors) = (found(&plain), found(&anchored));
    assert!(plain.anchors.is_empty() && by_rivals.len() > 1);
    assert_eq!(by_anchors, by_rivals);
}

#[test]
fn restarts_alone_solve_a_large_board_with_many_solutions() {
    let mut puzzle = planted(&mut Random::new(1), Shape::Square, &rectangle(12, 12), &unsigned(4), Some("0"));
    Random::new(2).shuffle(&mut puzzle.pieces);
    let mut space = Space::new(board_of(&puzzle));
    let (plans, mut found) = (plan::plans(&mut space, Goal::default()), None);
    Restarts::new(&space).step(&space, &plans, 0, &mut 20_000_000, &mut |picture| {
        found = Some(Solution { cells: space.stock.deal(&space.board, picture) });
        0
    });
    assert!(puzzle.check(&found.unwrap()).unwrap().ok);
}

#[test]
fn the_count_is_the_same_when_threads_share_parts_and_restart_them() {
    let puzzle = planted(&mut Random::new(5), Shape::Square, &rectangle(5, 5), &unsigned(3), Some("0"));
    let expected = puzzle.solve(&Options::default().count(true)).unwrap();
    assert!(expected.count > 10);

    let open = || EdgeSearch::new(puzzle.board().unwrap(), COUNT);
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
fn backtracking_reports_each_placement_and_take_back() {
    let mut puzzle = Edges::new(1, 2, [["a", "+x", "a", "b"], ["a", "b", "a", "-x"]]);
    puzzle.rotate = false;
    let space = Space::new(puzzle.board().unwrap());
    let mut search = Backtrack::row_by_row(&space);
    let events = std::iter::repeat_with(|| search.advance(&space)).take_while(|&event| event != Event::Ended);
    let cells: Vec<_> = events
        .map(|event| match event {
            Event::Placed { cell, .. } => format!("+{}", cell.0),
            Event::TookBack { cell } => format!("-{}", cell.0),
            Event::Ended => unreachable!(),
        })
        .collect();
    assert_eq!(cells.join(" "), "+0 +1 -1 -0 +0 +1 -1 -0");
}

#[test]
fn a_board_of_32_by_32_with_rare_labels_is_solved() {
    let mut puzzle = planted(&mut Random::new(1), Shape::Square, &rectangle(32, 32), &signed(1000), Some("0"));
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

#[test]
fn a_piece_that_fits_nowhere_can_be_the_spare_one() {
    let mut puzzle = Tiling::new(Shape::Triangle, ["^v"], [["+a", "0", "0"], ["+x", "+x", "+x"], ["0", "0", "-a"]]);
    puzzle.border = Some("0".into());
    let outcome = puzzle.solve(&Options::default().count(true)).unwrap();
    assert_eq!((outcome.count, outcome.arrangements.as_deref()), (1, Some("2")));
    puzzle.frame.push(FrameSide { cell: 0, side: 1, label: "+y".into() });
    let reason = puzzle.solve(&Options::default()).unwrap().reason;
    assert_eq!(reason.unwrap(), r#"The frame needs 1 side that shows "-y", and the pieces have 0."#);
}

#[test]
fn a_bad_board_is_refused_with_its_cell() {
    let refusal = |shape: Shape, drawing: &str| {
        let pieces = vec![vec!["a"; shape.sides()]; 9];
        Tiling::new(shape, drawing.split(' '), pieces).solve(&Options::default()).unwrap_err().message
    };
    assert!(
        refusal(Shape::Triangle, "^v ^^")
            .starts_with(r#"The board has "^" in row 2, column 1, where only "v" can lie"#)
    );
    assert!(refusal(Shape::Hexagon, "#.##").starts_with("The board has a cell in row 1, column 4, where none can lie"));
    assert!(refusal(Shape::Square, "##. ..#").starts_with("The cell in row 2, column 3 is not joined"));
    assert!(refusal(Shape::Square, "#x").starts_with(r#"The board has "x" in row 1, column 2."#));
}
