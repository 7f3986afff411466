//! The last stage: the board that the pieces make, its frame, and the order in which their sides are listed.

use super::{Listing, Order, Piece, say};
use crate::edges::grid::{Figure, MAX_CELLS};
use crate::edges::validate::check_size;
use crate::edges::{Edges, Fixed, Tiling};
use crate::error::{Result, refuse};
use crate::message::Argument;
use crate::puzzle::Puzzle;
use crate::reader::hints::Hints;
use crate::reader::notes::{Notes, settled_by};
use crate::reader::settings::Settings;
use crate::reader::size::Size;
use crate::text::{quoted, refuse_line, whole_number};

/// Orders in which people list sides. All others only turn or mirror one of the first three.
const ORDERS: [&str; 7] = ["TRBL", "TLRB", "TBLR", "LTRB", "LRTB", "TBRL", "TLBR"];

/// What people write for a frame. Any other label is one only if the text or a hint says so.
pub(super) const FRAME_MARKS: [&str; 10] = ["0", "00", "0.0", "0x0", "0x00", "0X0", "0X00", "-1", "-", "."];

pub(super) struct Board {
    figure: Figure,
    pub border: Option<String>,
    pub rotate: bool,
    flip: bool,
}

impl Board {
    pub fn with(&self, pieces: &[Piece]) -> Puzzle {
        let held = (0..pieces.len()).filter(|&at| pieces[at].held);
        let fixed = held.map(|cell| Fixed { cell, piece: cell, turns: 0, flipped: false }).collect();
        let rules = (self.border.clone(), fixed, self.rotate, self.flip);
        let labels = pieces.iter().map(|piece| piece.sides.clone());
        if let Figure::Rectangle(rows, cols) = self.figure {
            let mut puzzle = Edges::new::<String>(rows, cols, labels.filter_map(|it| it.try_into().ok()));
            (puzzle.border, puzzle.fixed, puzzle.rotate, puzzle.flip) = rules;
            Puzzle::Edges(puzzle)
        } else {
            let mut puzzle = Tiling::new(self.figure.shape(), self.figure.drawing(), labels);
            (puzzle.border, puzzle.fixed, puzzle.rotate, puzzle.flip) = rules;
            Puzzle::Tiling(puzzle)
        }
    }
}

/// Whether so many pieces make one big square, triangle or hexagon.
pub(super) fn makes_board(sides: usize, count: usize) -> bool {
    if sides == 4 { count.isqrt().pow(2) == count } else { Figure::all(sides, count).next().is_some() }
}

/// Also puts each piece's sides in clockwise order.
pub(super) fn find(listing: &mut Listing, settings: &Settings, hints: &Hints, notes: &mut Notes) -> Result<Board> {
    let (count, sides) = (listing.pieces.len(), listing.pieces[0].sides.len());
    if count > MAX_CELLS {
        refuse!(TooLarge, say::too_many(count, MAX_CELLS));
    }
    let is_sized = [hints.rows, hints.cols, settings.hints.rows, settings.hints.cols] != [None; 4];
    if let Some(line) = listing.second_list.filter(|_| !is_sized) {
        refuse_line!(Ambiguous, say::two_lists(line));
    }
    if let Some(label) = hints.border.as_ref().filter(|label| tally(&listing.pieces, label)[0] == count) {
        refuse!(Invalid, say::border_absent(quoted(label)));
    }
    let framed_by = |mark: &str| {
        let tally = tally(&listing.pieces, mark);
        Figure::all(sides, count).find(|&figure| tally == tally_of_frame(figure, count))
    };
    let border = hints.border.clone().or(listing.frame.take());
    let border = border.or_else(|| FRAME_MARKS.into_iter().find(|mark| framed_by(mark).is_some()).map(str::to_owned));
    let framed = border.as_deref().and_then(framed_by);
    put_in_order(listing, settings, hints, border.as_deref().filter(|_| framed.is_some()), notes)?;
    notes.remarks.extend(border.as_deref().map(|label| say::border(quoted(label))));
    let rotate = hints.rotate.unwrap_or(true);
    let figure = if sides == 4 {
        // Pieces that cannot turn show which way round their frame lies.
        let on_left = listing.pieces.iter().filter(|piece| Some(&piece.sides[3]) == border.as_ref()).count();
        let framed = match framed {
            Some(Figure::Rectangle(short, long)) if on_left == long && !rotate => Some((long, short)),
            Some(Figure::Rectangle(short, long)) => Some((short, long)),
            _ => None,
        };
        let (rows, cols) = size(settings, listing, hints, framed, notes)?;
        check_size(rows, cols)?;
        if border.is_none() && rows.min(cols) > 4 {
            check_near_frame(&listing.pieces, rows, cols)?;
        }
        notes.remarks.insert(0, say::squares(count, rows, cols));
        Figure::Rectangle(rows, cols)
    } else {
        tiling(listing, settings, hints, notes)?
    };
    Ok(Board { figure, border, rotate, flip: settings.flip.unwrap_or(false) })
}

fn tiling(listing: &Listing, settings: &Settings, hints: &Hints, notes: &mut Notes) -> Result<Figure> {
    let (count, sides) = (listing.pieces.len(), listing.pieces[0].sides.len());
    let (figure, side, remark) = match Figure::all(sides, count).next() {
        Some(it @ Figure::Triangle(side)) => (it, side, say::triangles(count)),
        Some(it @ Figure::HexagonOfTriangles(side)) => (it, side, say::triangles_in_hexagon(count)),
        Some(it @ Figure::Hexagon(side)) => (it, side, say::hexagons(count)),
        _ => refuse!(Invalid, if sides == 3 { say::no_triangle(count) } else { say::no_hexagon(count) }),
    };
    match (settings.size.or(listing.size_line), figure) {
        (Some((line, size)), _) if !size.sides().iter().any(|it| [count, side].contains(it)) => {
            refuse_line!(Invalid, say::number_unexplained(line, size.sides()[0], count))
        }
        // 24 triangles may as well be 25, of which one is missing.
        (None, Figure::HexagonOfTriangles(_)) if settings.hints.rows.or(hints.rows) != Some(2 * side) => {
            notes.offer_only([Hints { rows: Some(2 * side), ..hints.clone() }]);
            return Err(settled_by(say::maybe_hexagon(count, 2 * side), "rows", &[]));
        }
        _ => notes.remarks.insert(0, remark),
    }
    notes.open.retain(|&hint| hint != "rotate" || sides != 3);
    Ok(figure)
}

/// How many pieces have `mark` on none of their sides, on one, and so on.
fn tally(pieces: &[Piece], mark: &str) -> [usize; 7] {
    let mut tally = [0; 7];
    pieces.iter().for_each(|piece| tally[piece.sides.iter().filter(|&label| label == mark).count()] += 1);
    tally
}

fn tally_of_frame(figure: Figure, count: usize) -> [usize; 7] {
    let [one, two, three] = figure.rim();
    [count - one - two - three, one, two, three, 0, 0, 0]
}

/// On a large board, zeros do not come within one side of a frame by chance.
fn check_near_frame(pieces: &[Piece], rows: usize, cols: usize) -> Result<()> {
    let (found, wanted) = (tally(pieces, "0"), tally_of_frame(Figure::Rectangle(rows, cols), pieces.len()));
    if found.iter().zip(wanted).map(|(found, wanted)| found.abs_diff(wanted)).sum::<usize>() == 2 {
        refuse!(Ambiguous, say::near_frame(found[2], found[1], rows, cols, wanted[1]));
    }
    Ok(())
}

fn put_in_order(
    listing: &mut Listing,
    settings: &Settings,
    hints: &Hints,
    frame: Option<&str>,
    notes: &mut Notes,
) -> Result<()> {
    let sides = listing.pieces[0].sides.len();
    if let Some(letters) = hints.order.as_deref().filter(|it| !Order::of_letters(it).is_some_and(|it| it.suits(sides)))
    {
        refuse!(Invalid, say::bad_order(quoted(letters)));
    }
    let (stated, is_named) = (settings.order.clone(), listing.is_named);
    let order = match listing.order.take().filter(|_| is_named || stated.is_none()).or(stated) {
        Some(order) if !order.suits(sides) => refuse!(Invalid, say::order_differs(sides)),
        Some(order) => {
            notes.remark(say::sides_named());
            order
        }
        None if sides == 4 => {
            let letters = hints.order.as_deref().map_or_else(|| assume_order(listing, hints, frame, notes), Ok)?;
            let Some(order) = Order::of_letters(letters) else { return Ok(()) };
            let (places, names) = (order.places(4), [say::top, say::right, say::bottom, say::left]);
            let listed = (0..4).filter_map(|at| places.iter().position(|&place| place == at));
            notes.remark(say::sides_listed(Argument::list(listed.map(|side| names[side]()))));
            notes.open.push("order");
            order
        }
        None => {
            let hinted = hints.order.as_deref().and_then(Order::of_letters);
            notes.remarks.extend(hinted.is_none().then(say::clockwise));
            hinted.unwrap_or(Order::Round { first: 0, is_clockwise: true })
        }
    };
    let places = order.places(sides);
    for piece in &mut listing.pieces {
        piece.sides = places.iter().map(|&at| std::mem::take(&mut piece.sides[at])).collect();
    }
    Ok(())
}

/// The likeliest order. The others that the corner pieces allow are offered.
fn assume_order(listing: &Listing, hints: &Hints, frame: Option<&str>, notes: &mut Notes) -> Result<&'static str> {
    let fits = |letters: &&str| frame.is_none_or(|frame| suits_corners(&listing.pieces, frame, letters));
    let orders: Vec<&str> = ORDERS.into_iter().filter(fits).collect();
    // TetraVex has a digit on each side, and its tiles do not turn. Marks of fixed tiles come from its files.
    let is_digit = |label: &String| label.len() == 1 && whole_number(label).is_some();
    let is_tetravex = frame.is_none() && listing.pieces.iter().flat_map(|piece| &piece.sides).all(is_digit);
    let with = |order: &str| Hints { order: Some(order.to_owned()), ..hints.clone() };
    if is_tetravex && hints.rotate.is_none() && hints.mates.is_none() {
        notes.offer(Hints { rotate: Some(false), ..with("TLRB") });
    }
    // That reading stands in for the same with turns, which comes last.
    let (late, early): (Vec<&str>, _) = orders.iter().partition(|&&order| is_tetravex && order == "TLRB");
    early.into_iter().chain(late).for_each(|order| notes.offer(with(order)));
    if let Some((line, text)) = &listing.strange_header {
        return Err(settled_by(say::strange_header(*line, quoted(text)), "order", &[]));
    }
    match orders[..] {
        _ if is_tetravex && listing.pieces.iter().any(|piece| piece.held) => Ok("TLRB"),
        ["TLRB", "TBLR", ..] => Err(settled_by(say::not_round(), "order", &["TBLR", "TLRB"])),
        _ => Ok(orders.first().unwrap_or(&ORDERS[0])),
    }
}

/// A corner piece has its frame on neighbouring sides.
fn suits_corners(pieces: &[Piece], frame: &str, letters: &str) -> bool {
    let places = Order::of_letters(letters).map(|order| order.places(4)).unwrap_or_default();
    let is_across = |piece: &Piece, side: usize| [side, side + 2].iter().all(|&it| piece.sides[places[it]] == frame);
    !pieces.iter().any(|piece| is_across(piece, 0) || is_across(piece, 1))
}

fn size(
    settings: &Settings,
    listing: &Listing,
    hints: &Hints,
    framed: Option<(usize, usize)>,
    notes: &mut Notes,
) -> Result<(usize, usize)> {
    let (count, rotate) = (listing.pieces.len(), hints.rotate.unwrap_or(true));
    let mut offer =
        |heights: &[usize]| notes.offer_only(heights.iter().map(|&rows| Hints { rows: Some(rows), ..hints.clone() }));
    let side = count.isqrt();
    // Under "size: 2x3", a hint can only say which is which.
    let suits = |hint: &usize| !matches!(settings.size, Some((_, Size::Two(both))) if !both.contains(hint));
    let rows = settings.hints.rows.or(hints.rows.filter(suits));
    let cols = settings.hints.cols.or(hints.cols.filter(suits));
    let (rows, cols) = match (rows, cols, settings.size.or(listing.size_line)) {
        (Some(rows), Some(cols), _) => (rows, cols),
        (Some(rows), None, _) => (rows, count.div_ceil(rows.max(1))),
        (None, Some(cols), _) => (count.div_ceil(cols.max(1)), cols),
        (None, None, Some((line, Size::Two([first, second])))) => {
            if first.checked_mul(second) != Some(count) {
                refuse_line!(Invalid, say::size_differs(line, first, second, count));
            }
            match framed {
                Some(size) if !rotate => size,
                _ if rotate || first == second => (first.min(second), first.max(second)),
                _ => {
                    offer(&[first, second]);
                    return Err(settled_by(say::size_either_way(line, first), "rows", &[]));
                }
            }
        }
        // One number is the board's side, the count of its pieces, or 0 for how many are fixed.
        (None, None, Some((line, Size::One(number))))
            if ![0, count].contains(&number) && number.checked_pow(2) != Some(count) =>
        {
            refuse_line!(Invalid, say::number_unexplained(line, number, count))
        }
        _ => match framed {
            Some(size) => size,
            None if side * side == count => (side, side),
            None => {
                offer(&(2..=side).rev().filter(|&rows| count.is_multiple_of(rows)).collect::<Vec<_>>());
                return Err(settled_by(say::no_square(count), "rows", &[]));
            }
        },
    };
    if rows.checked_mul(cols) != Some(count) {
        refuse!(Invalid, say::board_differs(rows, cols, count));
    }
    Ok((rows, cols))
}
