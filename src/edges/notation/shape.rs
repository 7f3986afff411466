//! The board that the pieces make: its size, its frame, and the order in which their sides are listed.

use super::sides::{self, Order};
use super::{Listing, Piece};
use crate::edges::Side::{self, Bottom, Left, Right, Top};
use crate::edges::board::{MAX_SIDE, check_size};
use crate::error::{Result, refuse};
use crate::text::{Hints, Notes, Table, quoted, refuse_line};
use crate::words::{counted, listed};

/// What people write for a frame. Any other label is one only if the text or a hint says so.
const FRAME_MARKS: [&str; 6] = ["0", "00", "0.0", "-1", "-", "."];

pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
    /// As it was typed.
    pub border: Option<String>,
}

/// Also puts each piece's sides in the order top, right, bottom, left.
pub(super) fn find(
    table: &Table,
    listing: &mut Listing,
    hints: &Hints,
    border: Option<String>,
    rotate: bool,
    notes: &mut Notes,
) -> Result<Shape> {
    let count = listing.pieces.len();
    if count > MAX_SIDE * MAX_SIDE {
        refuse!(TooLarge, "The text has {count} pieces; the most is {}.", MAX_SIDE * MAX_SIDE);
    }
    let is_frame = |mark: &&str| framed_size(&listing.pieces, mark).is_some();
    let border = border.or(listing.frame.take()).or_else(|| FRAME_MARKS.into_iter().find(is_frame).map(str::to_owned));
    let framed = border.as_deref().and_then(|label| framed_size(&listing.pieces, label));
    if let Some(label) =
        border.as_ref().filter(|&label| !listing.pieces.iter().any(|piece| piece.sides.contains(label)))
    {
        refuse!(Invalid, "The border is {}, but no piece has that label.", quoted(label));
    }
    put_in_order(listing, hints, border.as_deref().filter(|_| framed.is_some()), notes)?;

    // Pieces that cannot turn show which way round their frame lies.
    let facing =
        |side: Side| listing.pieces.iter().filter(|piece| Some(&piece.sides[side as usize]) == border.as_ref()).count();
    let framed =
        framed.map(|(short, long)| if facing(Left) == long && !rotate { (long, short) } else { (short, long) });
    let (rows, cols) = size(table, listing, hints, framed, rotate)?;
    check_size(rows, cols)?;
    match &border {
        Some(label) => notes.remark(format!("Every outer side must show {}.", quoted(label))),
        None => check_near_frame(&listing.pieces, rows, cols)?,
    }
    Ok(Shape { rows, cols, border })
}

/// For 0 to 4, how many pieces have `mark` on that many sides.
fn census(pieces: &[Piece], mark: &str) -> [usize; 5] {
    let mut census = [0; 5];
    pieces.iter().for_each(|piece| census[piece.sides.iter().filter(|&label| label == mark).count()] += 1);
    census
}

fn census_of_frame(rows: usize, cols: usize) -> [usize; 5] {
    [(rows - 2) * (cols - 2), 2 * (rows + cols) - 8, 4, 0, 0]
}

/// The board, short side first, for which `mark` gives just the right corner, edge and inner pieces.
fn framed_size(pieces: &[Piece], mark: &str) -> Option<(usize, usize)> {
    let (count, census) = (pieces.len(), census(pieces, mark));
    let sizes = (2..=count.isqrt()).filter(|&rows| count.is_multiple_of(rows)).map(|rows| (rows, count / rows));
    sizes.into_iter().find(|&(rows, cols)| census == census_of_frame(rows, cols))
}

/// On a large board, zeros do not come within one side of a frame by chance.
fn check_near_frame(pieces: &[Piece], rows: usize, cols: usize) -> Result<()> {
    if rows.min(cols) < 5 {
        return Ok(());
    }
    let (found, wanted) = (census(pieces, "0"), census_of_frame(rows, cols));
    if found.iter().zip(wanted).map(|(found, wanted)| found.abs_diff(wanted)).sum::<usize>() == 2 {
        refuse!(
            Ambiguous,
            "The zeros nearly make a frame: {} have two and {} have one, where {rows}×{cols} needs 4 and {}. Mend the slip, or keep the frame with the hint `border`: \"0\".",
            counted(found[2], "piece"),
            found[1],
            wanted[1]
        );
    }
    Ok(())
}

fn put_in_order(listing: &mut Listing, hints: &Hints, frame: Option<&str>, notes: &mut Notes) -> Result<()> {
    let hinted = hints.order.as_deref().map(|letters| (letters, sides::order_of_letters(letters)));
    let order = match (hinted, frame) {
        (Some((letters, None)), _) => {
            refuse!(Invalid, "The hint `order` is {}; it must have T, R, B and L once each.", quoted(letters))
        }
        _ if listing.ordered => {
            notes.remark("The text names the sides itself.");
            return Ok(());
        }
        (Some((_, Some(order))), _) => order,
        (None, Some(frame)) => order_of_corners(&listing.pieces, frame)?,
        (None, None) => Side::ALL,
    };
    listing.pieces.iter_mut().for_each(|piece| sides::reorder(&mut piece.sides, order));
    notes.remark(format!("Sides are listed {}.", listed(order.map(Side::name))));
    notes.open.push("order");
    Ok(())
}

/// A corner piece has its frame on neighbouring sides. All other orders only turn or mirror one of these three.
fn order_of_corners(pieces: &[Piece], frame: &str) -> Result<Order> {
    let fits = |order: &Order| {
        let framed =
            |piece: &Piece, side: Side| order.iter().zip(&piece.sides).any(|(&it, label)| it == side && label == frame);
        !pieces
            .iter()
            .any(|piece| [Top, Right].into_iter().any(|side| framed(piece, side) && framed(piece, side.opposite())))
    };
    let orders = [Side::ALL, [Top, Bottom, Left, Right], [Top, Left, Right, Bottom]];
    match orders.into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [] | [Side::ALL, ..] => Ok(Side::ALL),
        [order] => Ok(order),
        _ => refuse!(
            Ambiguous,
            "The corner pieces show that the sides are not listed round the piece. They may be top, bottom, left, right or top, left, right, bottom. Say which with the hint `order`: \"TBLR\" or \"TLRB\"."
        ),
    }
}

fn size(
    table: &Table,
    listing: &Listing,
    hints: &Hints,
    framed: Option<(usize, usize)>,
    rotate: bool,
) -> Result<(usize, usize)> {
    let count = listing.pieces.len();
    let (pieces, side) = (counted(count, "piece"), count.isqrt());
    let (named, stated) = table.size()?;
    let stated = stated.or(listing.size_line.clone());
    let (rows, cols) = match (named[0].or(hints.rows), named[1].or(hints.cols), stated) {
        (Some(rows), Some(cols), _) => (rows, cols),
        (Some(rows), None, _) => (rows, count.div_ceil(rows.max(1))),
        (None, Some(cols), _) => (count.div_ceil(cols.max(1)), cols),
        (None, None, Some((line, numbers))) if numbers.len() == 2 => {
            let (first, second) = (numbers[0], numbers[1]);
            if first.checked_mul(second) != Some(count) {
                refuse_line!(Invalid, line, "gives the size {first}×{second}, but the text has {pieces}.");
            }
            match framed {
                Some(size) if !rotate => size,
                _ if rotate || first == second => (first.min(second), first.max(second)),
                _ => refuse_line!(
                    Ambiguous,
                    line,
                    "may mean {first} rows or {first} columns, which matters as the pieces do not turn. Say which with the hint `rows`."
                ),
            }
        }
        // One number is the board's side, the count of its pieces, or 0 for how many are fixed.
        (None, None, Some((line, numbers)))
            if ![0, count].contains(&numbers[0]) && numbers[0].checked_pow(2) != Some(count) =>
        {
            refuse_line!(Invalid, line, "says {}, which is neither the side of the board nor its {pieces}.", numbers[0])
        }
        _ => match framed {
            Some(size) => size,
            None if side * side == count => (side, side),
            None => refuse!(
                Ambiguous,
                "The text has {pieces}, and that makes no square. Look for a missing or extra line, or give the size: as a first line such as \"3x4\", or with the hints `rows` and `cols`."
            ),
        },
    };
    if rows.checked_mul(cols) != Some(count) {
        refuse!(Invalid, "The board is given as {rows}×{cols}, but the text has {pieces}.");
    }
    Ok((rows, cols))
}
