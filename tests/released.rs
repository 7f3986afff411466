//! Every public item of the first release, with its signature. Add to this, and change nothing.

use std::fmt::Debug;
use std::time::Duration;

use interlock_puzzles::dominoes::{self, Dominoes, Layout, Placement};
use interlock_puzzles::edges::{self, Difficulty, Edges, Fixed, Generated, Placed, Side, Spec};
use interlock_puzzles::sliding::{self, Sliding};
use interlock_puzzles::{Error, ErrorCode, Hints, Mates, Options, Outcome, Problem, Puzzle, Status, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Result<T> = std::result::Result<T, Error>;

/// Compiles only while each type has the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn has<T: Clone + Debug + Send + Sync + 'static + $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

implements!(Edges, Spec, Generated, Sliding, Dominoes, Verdict, Problem => Eq + Serialize + DeserializeOwned);
implements!(edges::Solution, sliding::Solution, dominoes::Solution => Eq + Serialize + DeserializeOwned);
implements!(Placed, Fixed, Side, Difficulty, Layout, Placement => Copy + Eq + Serialize + DeserializeOwned);
implements!(Puzzle => PartialEq + Serialize + DeserializeOwned);
implements!(Outcome<edges::Solution> => PartialEq + Serialize);
implements!(Status, ErrorCode => Copy + Eq + Serialize);
implements!(Hints, Mates => Eq + DeserializeOwned);
implements!(Mates => Copy);
implements!(Options, Hints, Placed, sliding::Solution => Default);
implements!(Error => Eq + std::error::Error);

#[test]
fn edges_are_solved_checked_and_changed() -> Result<()> {
    let mut puzzle = Edges::new::<&str>(1_usize, 2_usize, [["a", "+x", "b", "c"], ["d", "e", "f", "-x"]]);
    (puzzle.rotate, puzzle.flip, puzzle.border) = (false, false, None::<String>);
    puzzle.fixed = vec![Fixed { cell: 0_usize, piece: 0_usize, turns: 0_u8, flipped: false }];
    assert_eq!((puzzle.rows, puzzle.cols), (1_usize, 2_usize));

    let options = Options::default().limit(5_usize).count(true).time_limit(Duration::from_secs(60));
    let outcome: Outcome<edges::Solution> = puzzle.solve(&options)?;
    let solution =
        edges::Solution { cells: [0_usize, 1].map(|piece| Placed { piece, turns: 0_u8, flipped: false }).into() };
    assert_eq!(
        serde_json::to_value(&outcome).unwrap(),
        serde_json::json!({
            "status": "solved", "solutions": [solution], "count": 1, "complete": true, "arrangements": "1",
            "placements": outcome.placements,
        })
    );
    let Outcome { status, solutions, count, complete, arrangements, reason, .. } = outcome;
    assert_eq!((status, count, complete, reason), (Status::Solved, 1_u64, true, None::<String>));
    assert_eq!((solutions, arrangements), (vec![solution.clone()], Some(String::from("1"))));

    let pieces: Vec<[String; 4]> = puzzle.flip_pieces(&[1_usize])?.pieces;
    assert_eq!(pieces[1], ["d", "-x", "f", "e"]);
    for side in [Side::Top, Side::Right, Side::Bottom, Side::Left] {
        let Verdict { ok, problems, .. } = puzzle.edit(0_usize, side, "new")?.check(&solution)?;
        let messages: Vec<String> = problems.into_iter().map(|Problem { message, .. }| message).collect();
        assert_eq!((ok, messages.len()), if side == Side::Right { (false, 1) } else { (true, 0) });
    }
    Ok(())
}

#[test]
fn a_spec_gives_a_puzzle_and_its_solution() -> Result<()> {
    let mut spec = Spec::new(0_usize, 0_usize, 0_u64);
    (spec.rows, spec.cols, spec.seed, spec.symbols) = (3_usize, 3_usize, 1_u64, None::<usize>);
    (spec.signed, spec.frame, spec.rotate, spec.two_tabs, spec.unique_flipped) = (true, false, true, false, false);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        spec.difficulty = Some(difficulty);
        let Generated { puzzle, solution, .. } = spec.generate()?;
        assert!(Edges::check(&puzzle, &solution)?.ok);
    }
    Ok(())
}

#[test]
fn sliding_puzzles_are_scrambled_solved_and_checked() -> Result<()> {
    let mut puzzle = Sliding::new(2_usize, 2_usize, [1_usize, 0, 2, 3]);
    puzzle.goal = Some(vec![0_usize, 1, 2, 3]);
    let solution = sliding::Solution { moves: String::from("R"), optimal: true, lower_bound: 1_u32 };
    assert!(puzzle.check(&solution)?.ok);
    assert_eq!(puzzle.solve(&Options::default())?.solutions, [solution]);

    let Sliding { rows, cols, tiles, .. } = Sliding::scrambled(2_usize, 3_usize, 1_u64)?;
    assert_eq!((rows, cols, Vec::<usize>::len(&tiles)), (2_usize, 3_usize, 6));
    Ok(())
}

#[test]
fn dominoes_are_solved_and_checked() -> Result<()> {
    let mut puzzle = Dominoes::new(Layout::Square, 2_usize, [[1_u32, 1]; 2]);
    let place = |domino: usize| Placement { domino, cells: [2 * domino, 2 * domino + 1] };
    assert!(puzzle.check(&dominoes::Solution { sum: 2_u32, placements: vec![place(0), place(1)] })?.ok);

    (puzzle.layout, puzzle.size, puzzle.sum, puzzle.matched) = (Layout::Frame, 3_usize, Some(4_u32), true);
    puzzle.dominoes = vec![[1_u32, 1]; 4];
    // The match has no other arm, so a new status would break programs.
    match puzzle.solve(&Options::default())?.status {
        Status::Impossible => Ok(()),
        status @ (Status::Solved | Status::Stopped) => panic!("{status:?}"),
    }
}

#[test]
fn text_is_read_written_and_refused() -> Result<()> {
    let mut hints = Hints::default();
    (hints.kind, hints.order, hints.border) = (Some(String::from("edges")), Some(String::from("LTRB")), None::<String>);
    (hints.rows, hints.cols, hints.rotate) = (Some(1_usize), Some(2_usize), Some(false));
    for (mates, top) in [(Mates::Sign, "+2"), (Mates::Same, "2"), (Mates::Case, "2"), (Mates::Sum(9_u32), "-2")] {
        hints.mates = Some(mates);
        let puzzle = Puzzle::parse(b"1 2 3 4\n5 6 7 8", &hints)?;
        puzzle.validate()?;
        assert!(matches!(&puzzle, Puzzle::Edges(Edges { pieces, .. }) if pieces[0][0] == top), "{puzzle:?}");
        assert_eq!(Puzzle::parse(String::as_str(&puzzle.format()?), &Hints::default())?, puzzle);
    }

    let read = |text: &str| Puzzle::parse(text, &Hints::default());
    assert!(matches!(read("1 2\n3 0")?, Puzzle::Sliding(Sliding { .. })));
    assert!(matches!(read("6-3 0-0 2-5 6-1")?, Puzzle::Dominoes(Dominoes { .. })));
    for (text, expected) in [
        ("1 2 3\n4 5 6\n7 0", (ErrorCode::Syntax, Some(3_usize))),
        ("6-3 0-0 2-5", (ErrorCode::Invalid, None)),
        ("1 2 3 4 0 5", (ErrorCode::Ambiguous, None)),
        ("6-3 0-0 2-55 6-1", (ErrorCode::TooLarge, Some(1))),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(((error.code, error.line), error.to_string()), (expected, error.message));
    }
    Ok(())
}
