//! The goal of a puzzle whose text has no grid for it.

use super::say;
use crate::error::Result;
use crate::reader::hints::Hints;
use crate::reader::notes::{Notes, settled_by};
use crate::reader::tokens::Text;
use crate::sliding::Sliding;
use crate::sliding::goals::SlidingGoal::{self, GapFirst, GapLast, Spiral};

const GOALS: [SlidingGoal; 3] = [GapLast, GapFirst, Spiral];

/// Sets the goal that the text or the hints name, or else the likeliest, and offers the others.
pub(super) fn assume(
    puzzle: &mut Sliding,
    text: &Text,
    stated: Option<SlidingGoal>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<()> {
    let goal = match stated.or(hints.goal) {
        Some(goal) => goal,
        None => {
            GOALS.into_iter().for_each(|goal| notes.offer(Hints { goal: Some(goal), ..hints.clone() }));
            likeliest(puzzle, text)?
        }
    };
    puzzle.goal = goal.tiles(puzzle.rows, puzzle.cols);
    notes.open.extend(stated.is_none().then_some("goal"));
    notes.remark([say::gap_last, say::gap_first, say::spiral][goal as usize]());
    Ok(())
}

/// The gap is last, unless the text tells whether the puzzle is solvable, and that speaks against it.
fn likeliest(puzzle: &Sliding, text: &Text) -> Result<SlidingGoal> {
    let prose = text.comments.iter().map(|comment| &*comment.1).chain(text.source.lines());
    let Some((solvable, is_generated)) = prose.filter_map(claim).next() else { return Ok(GapLast) };
    let bears_out = |goal: SlidingGoal| {
        let mut aimed = puzzle.clone();
        aimed.goal = goal.tiles(puzzle.rows, puzzle.cols);
        aimed.mending_swap().map(|swap| swap.is_none() == solvable)
    };
    match (bears_out(GapLast)?, bears_out(Spiral)?) {
        (false, true) if is_generated => Ok(Spiral),
        (true, false) => Ok(GapLast),
        (true, true) if !is_generated => Ok(GapLast),
        (false, false) if !bears_out(GapFirst)? => Ok(GapLast),
        _ => Err(settled_by(if solvable { say::said_solvable() } else { say::said_unsolvable() }, "goal", &[])),
    }
}

/// Whether the text calls the puzzle solvable, and does so in the words of a much used generator of spirals.
fn claim(text: &str) -> Option<(bool, bool)> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let solvable = match words[..] {
        [.., "not", "solvable"] | [.., "unsolvable"] => false,
        [.., "is", "solvable"] | ["solvable"] => true,
        _ => return None,
    };
    Some((solvable, matches!(words[..], ["this", "puzzle", "is", _])))
}
