//! The changes of one side that might undo a slip, the likeliest first.
//!
//! Dozens of them make a small puzzle solvable, so that alone says little. But makers keep habits: every piece
//! has its halves in one pattern, or no picture twice. A piece is the likelier the more of the others keep its
//! habits, and the less often chance would keep them. A change's odds are those of the new piece to the old.

use serde::Serialize;

use super::oddities::pattern_of_halves;
use crate::edges::board::Board;
use crate::edges::ids::SideId;
use crate::edges::label::Label;
use crate::edges::sides::{MOST_SIDES, Sides};

/// How many of the other pieces chance counts for, against their habits.
const CHANCE: f64 = 1.5;
/// No more could be tried while a person waits.
const MOST: usize = 4096;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Correction {
    /// A piece, or the cell beside which the frame is printed.
    pub index: usize,
    pub is_frame: bool,
    pub side: SideId,
    pub label: String,
    pub odds: f64,
}

/// None, where there would be too many.
pub(crate) fn corrections(board: &Board) -> Vec<Correction> {
    if board.pieces.len() * board.grid.sides() * board.labels.len() > MOST {
        return Vec::new();
    }
    let habits = Habits::of(board);
    let mut all = Vec::new();
    for (piece, &entered) in board.pieces.iter().enumerate() {
        let before = habits.likelihood(entered, piece);
        for (side, old) in entered.each() {
            for label in board.labels.all().filter(|&label| label != old) {
                let mut changed = entered;
                changed[side] = label;
                let odds = habits.likelihood(changed, piece) / before;
                all.push(Correction { index: piece, is_frame: false, side, label: board.labels.text(label), odds });
            }
        }
    }
    // A frame keeps no habits, so its odds are even.
    for spot in board.grid.spots().filter(|&spot| !board.frame.is_empty() && board.grid.across(spot).is_none()) {
        let others = board.labels.all().filter(|&label| Some(label) != board.printed(spot));
        let (index, side) = (spot.cell.index(), spot.side);
        all.extend(others.map(|it| Correction {
            index,
            is_frame: true,
            side,
            label: board.labels.text(it),
            odds: 1.0,
        }));
    }
    // Numbers above zero are in the order of their bits.
    all.sort_by_cached_key(|correction| u64::MAX - correction.odds.to_bits());
    all
}

struct Habits<'a> {
    board: &'a Board,
    /// By piece: the pattern of its halves, and how many different pictures it shows.
    kept: Vec<(Sides<i8>, usize)>,
    /// The chance that a random piece shows so many different pictures.
    chance_of_pictures: [f64; MOST_SIDES + 1],
}

impl<'a> Habits<'a> {
    fn of(board: &'a Board) -> Self {
        let pictures = board.labels.all().filter(|&label| picture(board, label) == label).count() as f64;
        let mut chance = [0.0; MOST_SIDES + 1];
        chance[0] = 1.0;
        // Each further side repeats a picture, or brings a new one.
        for _ in 0..board.grid.sides() {
            chance = std::array::from_fn(|shown| match shown {
                0 => 0.0,
                _ => (chance[shown] * shown as f64 + chance[shown - 1] * (pictures - (shown - 1) as f64)) / pictures,
            });
        }
        let kept = board.pieces.iter().map(|&piece| habits_of(board, piece)).collect();
        Self { board, kept, chance_of_pictures: chance }
    }

    /// Of `sides` in the place of `piece`, given the other pieces. It is 1 where they say nothing for it.
    fn likelihood(&self, sides: Sides, piece: usize) -> f64 {
        let (pattern, pictures) = habits_of(self.board, sides);
        let others = || self.kept.iter().enumerate().filter(|&(other, _)| other != piece).map(|(_, kept)| kept);
        let support = |keepers: usize, chance: f64| 1.0 + keepers as f64 / (CHANCE * chance);
        support(others().filter(|kept| kept.0 == pattern).count(), self.chance_of_pattern(pattern))
            * support(others().filter(|kept| kept.1 == pictures).count(), self.chance_of_pictures[pictures])
    }

    fn chance_of_pattern(&self, pattern: Sides<i8>) -> f64 {
        let Board { labels, grid, .. } = self.board;
        let share = |&half: &i8| {
            labels.all().filter(|&label| labels.mate(label).cmp(&label) as i8 == half).count() as f64
                / labels.len() as f64
        };
        let turns = grid.poses(true, false);
        let alike = turns.iter().filter(|pose| pose.apply(pattern) == pattern).count();
        pattern.iter().map(share).product::<f64>() * (turns.len() / alike) as f64
    }
}

/// The same for both halves.
fn picture(board: &Board, label: Label) -> Label {
    label.min(board.labels.mate(label))
}

fn habits_of(board: &Board, sides: Sides) -> (Sides<i8>, usize) {
    let pictures: &[Label] = &Sides::new(sides.len(), |side| picture(board, sides[side]));
    let is_new = |&side: &usize| !pictures[..side].contains(&pictures[side]);
    (pattern_of_halves(board, sides), (0..sides.len()).filter(is_new).count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edges::testing::{one_tough_puzzle, square};
    use crate::edges::validate::Spelling;

    #[test]
    fn a_wrong_half_among_pieces_of_one_pattern_is_on_the_likeliest_piece() {
        for piece in 0..9 {
            let mut puzzle = one_tough_puzzle();
            let tab = puzzle.pieces[piece].iter_mut().find(|label| label.starts_with('+')).unwrap();
            tab.replace_range(..1, "-");
            assert_eq!(corrections(&puzzle.board().unwrap())[0].index, piece);
        }
    }

    #[test]
    fn a_frame_is_corrected_along_its_rim_alone() {
        let mut board = square("a b c d  a c b d  a b d c  a d d b").board().unwrap();
        let outer = board.grid.spots().find(|&spot| board.grid.across(spot).is_none()).unwrap();
        assert!(corrections(&board).iter().all(|it| !it.is_frame));
        board.print(outer, board.labels.all().next().unwrap());
        assert_eq!(corrections(&board).iter().filter(|it| it.is_frame).count(), 8 * 4 - 1);
    }

    #[test]
    fn a_picture_that_one_piece_alone_repeats_gives_way_to_the_missing_one() {
        let puzzle = square("a b c d  a c b d  a b d c  a d d b");
        let [first, second, ..] = &corrections(&puzzle.board().unwrap())[..] else { panic!() };
        let found = [first, second].map(|it| (it.index, it.side.index(), it.label.as_str()));
        assert_eq!(found, [(3, 1, "c"), (3, 2, "c")]);
    }
}
