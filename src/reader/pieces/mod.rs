//! Lists of squares, triangles or hexagons, in any syntax.
//!
//! | Stage       | Gives                                                  |
//! | ----------- | ------------------------------------------------------ |
//! | `tokens`    | Words, and how strongly each gap parts them            |
//! | [`records`] | Each way in which they repeat                          |
//! | [`sides`]   | Each way in which the columns of those could be sides  |
//! | [`labels`]  | The rule by which they mate                            |
//! | [`board`]   | The size, the frame and the order of the sides         |
//!
//! The candidates of records and sides are weighed in `score`. The best is taken even if it has a slip, so that the
//! slip is named and not read in some other way. Labels and board offer their other candidates as hints.

mod board;
mod columns;
mod drawing;
mod fields;
mod halves;
mod labels;
mod list;
mod listing;
mod outside;
mod programs;
mod records;
mod say;
mod sides;

use super::hints::{Hints, Mates};
use super::notes::{Notes, settled_by};
use super::order::Order;
use super::rows::check_columns;
use super::score::{Likeness, Trait};
use super::settings::{Settings, rule_in_words, write_rule};
use super::size::SizeLine;
use super::tokens::Text;
use super::vocabulary::{Meaning, mentions};
use crate::edges::form::bucas;
use crate::error::{Error, ErrorCode, Result, refuse};
use crate::family;
use crate::puzzle::Puzzle;
use crate::text::whole_number;
use board::Board;
use list::List;

/// As it was typed.
#[derive(Clone)]
struct Piece {
    line: usize,
    sides: Vec<String>,
    /// It is marked as lying just where, and just as, it is listed.
    held: bool,
}

/// The pieces of a text, and what it says about them along the way.
#[derive(Default)]
struct Listing {
    pieces: Vec<Piece>,
    order: Option<Order>,
    /// That order is a header's or the keys', and not a sentence's.
    is_named: bool,
    /// A line, and its text, that may name the sides in unknown words.
    strange_header: Option<(usize, String)>,
    /// The text has said what mates what, and `pieces` has the final labels.
    mated: bool,
    frame: Option<String>,
    /// Numbers that stand alone above the pieces.
    size_line: Option<SizeLine>,
    /// The line from which the pieces may be another puzzle's.
    second_list: Option<usize>,
    /// The lines that were left out.
    prose: Vec<(usize, String)>,
}

/// The likeliest list of squares in a text, and of another shape.
pub(super) struct Lists([Option<List>; 2]);

impl Lists {
    pub fn find(text: &Text) -> Self {
        Self(list::best(text))
    }

    fn best(&self, kind: Option<&str>) -> Option<&List> {
        let lists = self.0.iter().zip(["edges", "tiling"]).filter(|it| kind.is_none_or(|kind| kind == it.1));
        lists.flat_map(|it| it.0).min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// Labels can be anything, so any text might be pieces.
    pub fn likeness(&self, hints: &Hints) -> (&'static str, Likeness) {
        let Some(List { records, sides, .. }) = self.best(None) else { return ("edges", Likeness::Faint) };
        let is_sound =
            !sides.traits.iter().any(|it| matches!(it, Trait::NoBoard | Trait::Partial | Trait::Unexplained(_)));
        let likeness = match () {
            () if sides.traits.contains(&Trait::SidesNamed) => Likeness::Stated,
            () if is_sound && (records.way == records::Way::Drawn || sides.traits.contains(&Trait::Halves)) => {
                Likeness::Plain
            }
            () if hints.order.is_some() || hints.mates.is_some() || hints.border.is_some() => Likeness::Likely,
            () => Likeness::Faint,
        };
        (if sides.columns.len() == 4 { "edges" } else { "tiling" }, likeness)
    }

    pub fn read(
        &self,
        text: &Text,
        settings: &Settings,
        kind: Option<&str>,
        hints: &Hints,
        notes: &mut Notes,
    ) -> Result<Puzzle> {
        let mut listing = match (programs::read(text, settings, notes)?, self.best(kind)) {
            (Some(listing), _) => listing,
            _ if kind.is_none()
                && settings.hints.border.is_none()
                && hints.border.is_none()
                && drawing::are_blocks(text) =>
            {
                refuse!(Invalid, say::blocks())
            }
            (None, Some(list)) => list.listing(text, notes)?,
            (None, None) => return check_columns(&text.rows()).and(Err(Error::new(ErrorCode::Syntax, say::none()))),
        };
        let mut hints = rules(&listing, text, settings, hints, notes)?;
        let held = listing.pieces.iter().filter(|piece| piece.held).count();
        if held > 0 {
            hints.rotate.get_or_insert(false);
            notes.remark(say::held(held));
        }
        let mut board = board::find(&mut listing, settings, &hints, notes)?;
        let is_like_assumed = labels::relabel(&mut listing, &mut board.border, &hints, notes)?;
        let puzzle = board.with(&listing.pieces);
        if is_like_assumed && board.border.is_none() && board.rotate {
            rule_out_sum(&puzzle, &board, listing.pieces, &hints, notes)?;
        }
        if is_like_assumed {
            notes.offer(Hints { rotate: hints.rotate.or(Some(false)), ..hints });
        }
        notes.remark(if board.rotate { say::turned() } else { say::unturned() });
        if let (Puzzle::Edges(puzzle), Some(_)) = (&puzzle, &settings.board) {
            notes.remark(bucas::score(puzzle));
        }
        Ok(puzzle)
    }
}

/// The hints, with what the text sets in their place. A rule that only a sentence states is asked about.
fn rules(listing: &Listing, text: &Text, settings: &Settings, hints: &Hints, notes: &mut Notes) -> Result<Hints> {
    let are_numbers = listing.pieces.iter().flat_map(|piece| &piece.sides).all(|label| whole_number(label).is_some());
    let Hints { rotate, mates, border, .. } = &settings.hints;
    let mates = mates.or(settings.sum.filter(|&sum| sum > 0).map(Mates::Sum));
    notes.open.extend([rotate.is_none().then_some("rotate"), mates.is_none().then_some("mates")].into_iter().flatten());
    let border = border.clone().or(hints.border.clone());
    let hints = Hints { rotate: rotate.or(hints.rotate), mates: mates.or(hints.mates), border, ..hints.clone() };
    for (line, sentence) in text.comments.iter().chain(&listing.prose) {
        let says = |meaning| mentions(sentence, meaning);
        if hints.rotate.is_none() && says(Meaning::Turning) && says(Meaning::Not) {
            notes.offer_only([false, true].map(|rotate| Hints { rotate: Some(rotate), ..hints.clone() }));
            return Err(settled_by(rule_in_words(*line, sentence), "rotate", &[]));
        } else if settings.flip.is_none() && says(Meaning::Flipping) && says(Meaning::Allowed) && !says(Meaning::Not) {
            return Err(write_rule(*line, sentence, "flip: yes"));
        } else if let Some(sum) = super::settings::sum_in(sentence).filter(|_| hints.mates.is_none() && are_numbers) {
            return Err(notes.which_mates(rule_in_words(*line, sentence), [Mates::Sum(sum), Mates::Same], &hints));
        }
    }
    Ok(hints)
}

/// A small card puzzle typed as the numbers 1 to n may mean that 1 mates n, and nothing in the text
/// shows it. That reading is likely if it has a solution, and either the plain one has none or the
/// numbers are 1 to 8, the usual way to type four pictures on squares.
fn rule_out_sum(plain: &Puzzle, board: &Board, mut typed: Vec<Piece>, hints: &Hints, notes: &mut Notes) -> Result<()> {
    let Some((least, most)) = labels::even_run(&typed).filter(|_| (9..=16).contains(&typed.len())) else {
        return Ok(());
    };
    let sum = least + most;
    labels::apply(&labels::Rule::Sum(sum as usize), &mut typed, &mut None)?;
    if let (Puzzle::Edges(plain), Puzzle::Edges(summed)) = (plain, board.with(&typed))
        && ((least, most) == (1, 8) || family::glance(plain) == Some(false))
        && family::glance(&summed) == Some(true)
    {
        return Err(notes.which_mates(say::same_or_sum(sum), [Mates::Sum(sum), Mates::Same], hints));
    }
    notes.offer(hints.with_mates(Mates::Sum(sum)));
    Ok(())
}
