//! Edge-matching puzzles as text: first the pieces as typed, then the board, then the rule for mates.

mod form;
mod halves;
mod layout;
mod listing;
mod mates;
mod programs;
mod shape;
mod sides;

use super::Edges;
use super::board::MAX_LABEL_LENGTH;
use crate::error::{Result, refuse};
use crate::family::Family;
use crate::search::{Goal, Search, Solo, Status};
use crate::text::form::{Form, Writer};
use crate::text::{Hints, Likeness, Mates, Notation, Notes, SizeLine, Table, refuse_line};
use crate::words::counted;

const ROTATE: &[&str] = &["rotate", "rotation", "allowrotation"];
const FLIP: &[&str] = &["flip"];
const BORDER: &[&str] = &["border", "frame"];
const MATES: &[&str] = &["mates"];

/// A piece with its labels as they were typed.
#[derive(Clone)]
struct Piece {
    line: usize,
    sides: [String; 4],
}

/// The pieces of a text, and what it says about them along the way.
#[derive(Default)]
struct Listing {
    pieces: Vec<Piece>,
    /// The text has named the sides, and `pieces` has them as top, right, bottom and left.
    ordered: bool,
    /// The text has said what mates what, and `pieces` has the final labels.
    mated: bool,
    frame: Option<String>,
    /// Numbers that stand alone above the pieces, and their line.
    size_line: Option<SizeLine>,
}

impl Notation for Edges {
    /// Labels can be anything, so any text might be pieces.
    fn likeness(table: &Table, hints: &Hints) -> Likeness {
        let hinted = hints.order.is_some() || hints.mates.is_some() || hints.border.is_some();
        if hinted || table.rows.iter().any(sides::are_named_in) { Likeness::Likely } else { Likeness::Faint }
    }

    fn from_table(table: &Table, hints: &Hints, notes: &mut Notes) -> Result<Self> {
        if let Some(row) =
            table.rows.iter().find(|row| row.section == "fixed" || row.key == "fixed" && row.cells.len() > 1)
        {
            refuse_line!(
                Invalid,
                row.line,
                "fixes a piece. Only the form that `format` writes can, or strict JSON with a `kind`."
            );
        }
        let mut listing = match programs::read(table, notes)? {
            Some(listing) => listing,
            None => listing::read(table, &[ROTATE, FLIP, BORDER, MATES].concat(), notes)?,
        };
        let stated_rotate = table.switch(ROTATE)?;
        let rotate = stated_rotate.or(hints.rotate).unwrap_or(true);
        let border = table.value(BORDER, "a label", |label| Some(label.to_owned()))?.or(hints.border.clone());
        let rule = table.value(MATES, "sign, same, case, or a sum such as sum:9", Mates::named)?;

        let shape = shape::find(table, &mut listing, hints, border, rotate, notes)?;
        let mut border = shape.border;
        let typed = listing.pieces.clone();
        let mut used = rule.or(hints.mates);
        if !listing.mated {
            used = Some(mates::apply(&mut listing.pieces, &mut border, used, notes)?);
            notes.open.extend(rule.is_none().then_some("mates"));
        }
        let is_too_long = |piece: &&Piece| piece.sides.iter().any(|label| label.chars().count() > MAX_LABEL_LENGTH);
        if let Some(piece) = listing.pieces.iter().find(is_too_long) {
            refuse_line!(TooLarge, piece.line, "has a label of more than {MAX_LABEL_LENGTH} characters.");
        }

        let mut puzzle = Self::new(shape.rows, shape.cols, listing.pieces.into_iter().map(|piece| piece.sides));
        (puzzle.rotate, puzzle.border, puzzle.flip) = (rotate, border, table.switch(FLIP)?.unwrap_or(false));
        if used == Some(Mates::Same) && rule.or(hints.mates).is_none() {
            rule_out_sum(&puzzle, typed)?;
        }
        notes.remark(if rotate { "Pieces may be turned." } else { "Pieces may not be turned." });
        notes.open.extend(stated_rotate.is_none().then_some("rotate"));
        let count = counted(puzzle.pieces.len(), "piece");
        notes.remarks.insert(0, format!("An edge-matching puzzle: {count} on a {}×{} board.", shape.rows, shape.cols));
        Ok(puzzle)
    }

    fn from_form(form: &mut Form) -> Result<Self> {
        form::read(form)
    }

    fn write(&self, writer: &mut Writer) {
        form::write(self, writer);
    }
}

/// A small card puzzle typed as the numbers 1 to n may mean that 1 mates n, and nothing in the text
/// shows it. That reading is likely if it has a solution, and either the plain one has none or the
/// numbers are 1 to 8, the usual way to type four pictures.
fn rule_out_sum(puzzle: &Edges, mut typed: Vec<Piece>) -> Result<()> {
    let is_card_puzzle = puzzle.rotate && puzzle.border.is_none() && (9..=16).contains(&typed.len());
    let Some((least, most)) = mates::even_run(&typed).filter(|_| is_card_puzzle) else { return Ok(()) };
    let sum = least + most;
    mates::apply(&mut typed, &mut None, Some(Mates::Sum(sum)), &mut Notes::default())?;
    let summed = Edges::new(puzzle.rows, puzzle.cols, typed.into_iter().map(|piece| piece.sides));
    let is_likely = (least, most) == (1, 8) || glance(puzzle)? == Status::Impossible;
    if is_likely && glance(&summed)? == Status::Solved {
        refuse!(
            Ambiguous,
            "Either equal numbers mate, or numbers that add up to {sum} do. Say which with the hint `mates`: \"same\" or \"sum:{sum}\"."
        );
    }
    Ok(())
}

/// What a few milliseconds of search find.
fn glance(puzzle: &Edges) -> Result<Status> {
    const STEPS: usize = 20;
    let mut solo = Solo::new(puzzle.search(Goal { limit: 1, count: false })?);
    let _ = (0..STEPS).any(|_| solo.step());
    Ok(solo.search.output()?.status)
}
