//! Finds the pieces among a table's rows, and tells them from titles, headers and footers.

use super::layout::{Layout, Line};
use super::sides::{self, Order, side_of};
use super::{Listing, Piece};
use crate::edges::Side;
use crate::error::{Result, refuse};
use crate::sorting::{set_of, sort};
use crate::text::{Cell, Notes, Row, Table, quoted, refuse_line, whole_number};
use crate::words::counted;

/// Keys under which pieces are listed.
const PIECES: &[&str] = &["pieces", "piece", "tiles", "tile", "cards", "card", "squares", "edges", "sides", "puzzle"];

pub(super) fn read(table: &Table, settings: &[&str], notes: &mut Notes) -> Result<Listing> {
    let rows: Vec<&Row> = table.rows_but(settings).filter(|row| !row.cells.is_empty()).collect();
    if let Some(pieces) = side_by_side(&rows)? {
        return Ok(Listing { pieces, ordered: true, ..Listing::default() });
    }
    let mut order = sides::order_in(&table.preface);
    let mut rows = main_rows(rows, &mut order, notes);
    let header = header(&rows)?.map(|index| rows[index]);
    if let Some(header) = header {
        rows.retain(|row| row.text != header.text);
        check_columns(header, &rows)?;
        order = sides::order(header.cells.iter().filter_map(|cell| side_of(&cell.text)));
    }
    let by_columns: Option<Vec<Line>> = header.and_then(|header| under(header, &rows));
    let by_names = rows.iter().any(|row| named_sides(row).is_some());
    let ordered = order.is_some() || by_names || by_columns.is_some();
    let order = order.filter(|_| !by_names && by_columns.is_none());

    let lines = by_columns.unwrap_or_else(|| rows.iter().map(|row| Line { row, values: values(row) }).collect());
    if let Some(line) = lines.iter().find(|line| by_names && named_sides(line.row).is_none() && line.values.len() == 4)
    {
        refuse_line!(Invalid, line.row.line, "does not name each side once, as other pieces do.");
    }
    let mut listing = Listing { ordered, ..pieces(&lines, notes)? };
    if let Some(order) = order {
        listing.pieces.iter_mut().for_each(|piece| sides::reorder(&mut piece.sides, order));
    }
    Ok(listing)
}

/// Rows that each begin with a side's name, and give that side of one piece or of all.
fn side_by_side(rows: &[&Row]) -> Result<Option<Vec<Piece>>> {
    let mut columns: [Vec<(usize, &str)>; 4] = Default::default();
    let mut named_rows = 0;
    for row in rows {
        let (name, cells) =
            if row.key.is_empty() { (&row.cells[0].text, &row.cells[1..]) } else { (&row.key, &row.cells[..]) };
        if let Some(side) = side_of(name).filter(|_| name.len() > 1 && name.chars().all(char::is_alphabetic)) {
            columns[side as usize].extend(cells.iter().map(|cell| (row.line, cell.text.as_str())));
            named_rows += 1;
        }
    }
    let named_again = |(_, label): &(usize, &str)| {
        label.len() > 1 && label.chars().all(char::is_alphabetic) && side_of(label).is_some()
    };
    if columns.iter().any(Vec::is_empty) || 2 * named_rows <= rows.len() || columns[0].iter().any(named_again) {
        return Ok(None);
    }
    let count = columns[0].len();
    if let Some(side) = Side::ALL.into_iter().find(|&side| columns[side as usize].len() != count) {
        let (column, name) = (&columns[side as usize], side.name());
        refuse_line!(
            Invalid,
            column[0].0,
            "begins {} for the {name}, but the top has {count}.",
            counted(column.len(), "label")
        );
    }
    let piece = |index: usize| Piece {
        line: columns[0][index].0,
        sides: [0, 1, 2, 3].map(|side| columns[side][index].1.to_owned()),
    };
    Ok(Some((0..count).map(piece).collect()))
}

/// Leaves out other sections, and rows such as "Pictures: A, B, C, D", whose key is not a piece's.
fn main_rows<'a>(rows: Vec<&'a Row>, order: &mut Option<Order>, notes: &mut Notes) -> Vec<&'a Row> {
    let longest_run = rows.chunk_by(|a, b| a.section == b.section).max_by_key(|run| run.len()).map(|run| run[0]);
    let listed = |key: &str| PIECES.contains(&key);
    let main = rows.iter().copied().find(|row| listed(&row.section) || listed(&row.key) && row.cells.len() > 4);
    let section = main.or(longest_run).map_or("", |row| &row.section);
    let is_aside =
        |row: &Row| row.key.len() > 1 && !row.key.contains(|it: char| it.is_ascii_digit()) && !listed(&row.key);
    let in_section = || rows.iter().filter(|row| row.section == section);
    let mostly_keyed =
        in_section().filter(|row| is_aside(row) && row.cells.len() > 1).count() * 2 > in_section().count();
    let mut kept = Vec::new();
    for &row in &rows {
        let stated =
            sides::order_in(&row.text).or_else(|| sides::order_of_letters(&row.text).filter(|_| row.key == "order"));
        match stated {
            Some(_) if is_aside(row) || row.key == "sides" => *order = stated,
            _ if row.section != section || is_aside(row) && !mostly_keyed => notes.leave_out(row),
            _ => kept.push(row),
        }
    }
    kept
}

/// The row that names all four sides, unless those names are labels that pieces have.
fn header(rows: &[&Row]) -> Result<Option<usize>> {
    const MOST_ROWS_ABOVE: usize = 20;
    for (index, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE).filter(|(_, row)| row.cells.len() <= 64) {
        let names: Vec<&Cell> =
            row.cells.iter().filter(|cell| cell.name.is_empty() && side_of(&cell.text).is_some()).collect();
        let is_named = |side: &Side| names.iter().any(|cell| side_of(&cell.text) == Some(*side));
        let missing: Vec<Side> = Side::ALL.into_iter().filter(|side| !is_named(side)).collect();
        let others = || rows.iter().filter(|other| other.text != row.text).flat_map(|other| &other.cells);
        let is_label = |name: &&&Cell| others().any(|cell| cell.text.eq_ignore_ascii_case(&name.text));
        let is_wordy = names.iter().all(|cell| cell.text.len() > 1);
        if missing.len() > 1
            || row.text.contains([':', '='])
            || names.iter().any(|cell| cell.text.starts_with(['+', '-']))
        {
            continue;
        }
        match (missing.first(), names.iter().filter(is_label).count()) {
            (None, 0) => return Ok(Some(index)),
            (None, 1 | 2) if !is_wordy => return Ok(Some(index)),
            (Some(side), 0) if is_wordy && index + 1 < rows.len() => {
                refuse_line!(Invalid, row.line, "names three sides, but not the {}. Name all four.", side.name())
            }
            _ => {}
        }
    }
    Ok(None)
}

/// With a side's column empty, another column, such as the pieces' numbers, would be taken for it.
fn check_columns(header: &Row, rows: &[&Row]) -> Result<()> {
    let is_empty = |name: &&Cell| rows.iter().flat_map(|row| &row.cells).all(|cell| cell.columns != name.columns);
    let is_table = header.separated && !rows.is_empty() && rows.iter().all(|row| row.separated && row.key.is_empty());
    match header.cells.iter().filter(|name| is_table && side_of(&name.text).is_some()).find(is_empty) {
        Some(name) => {
            refuse_line!(Invalid, header.line, "has the column {}, with nothing under it.", quoted(&name.text))
        }
        None => Ok(()),
    }
}

/// Each row's sides, picked by a header that has other columns too, or several for each side.
fn under<'a>(header: &Row, rows: &[&'a Row]) -> Option<Vec<Line<'a>>> {
    let sides: Vec<Option<Side>> = header.cells.iter().map(|cell| side_of(&cell.text)).collect();
    let pick = |row: &'a Row| {
        let unnumbered = usize::from(!row.key.is_empty() && row.cells.len() + 1 == sides.len());
        let side_at = |index: usize| match row.cells.len() + unnumbered == sides.len() {
            true => sides[index + unnumbered],
            false => sides[header.cells.iter().position(|name| name.columns == row.cells[index].columns)?],
        };
        let aligned = row.cells.len() + unnumbered == sides.len() || header.separated && row.separated;
        let cells = row.cells.iter().enumerate().filter(|_| aligned && row.line > header.line);
        let values = by_side(cells.filter_map(|(index, cell)| Some((side_at(index)?, cell.text.as_str()))));
        Line { row, values: if values.is_empty() { vec![row.text.clone()] } else { values } }
    };
    let lines: Vec<Line> = rows.iter().copied().map(pick).collect();
    (sides.len() > 4 && 2 * lines.iter().filter(|line| line.values.len() == 4).count() > lines.len()).then_some(lines)
}

/// The sides that have a label, clockwise from the top. A label may come in several parts.
fn by_side<'a>(parts: impl Iterator<Item = (Side, &'a str)>) -> Vec<String> {
    let mut sides: [Vec<&str>; 4] = Default::default();
    parts.for_each(|(side, part)| sides[side as usize].push(part));
    sides.iter().filter(|parts| !parts.is_empty()).map(|parts| parts.join(" ")).collect()
}

/// From keys, or from words such as "top=a".
fn named_sides(row: &Row) -> Option<Vec<String>> {
    let mut named: Vec<(&str, &str)> = row.cells.iter().map(|cell| (cell.name.as_str(), cell.text.as_str())).collect();
    if row.text.contains([':', '=']) && named.iter().all(|cell| cell.0.is_empty()) {
        let words: Vec<&str> =
            row.words().flat_map(|word| word.split([':', '='])).filter(|word| !word.is_empty()).collect();
        named = words.rchunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    }
    // Objects may list their keys in any order.
    sort(&mut named);
    named.dedup();
    Some(by_side(named.into_iter().filter_map(|(name, text)| Some((side_of(name)?, text)))))
        .filter(|sides| sides.len() == 4)
}

/// What in a row might be labels: its named sides, its lists of four, or all but its id.
fn values(row: &Row) -> Vec<String> {
    let lists = || row.cells.chunk_by(|a, b| a.name == b.name).filter(|run| run.len() == 4 && !run[0].name.is_empty());
    let listed =
        by_side(lists().flat_map(|list| Side::ALL.into_iter().zip(list.iter().map(|cell| cell.text.as_str()))));
    let is_id = |cell: &&Cell| ["id", "name", "number", "index"].iter().any(|id| cell.name.eq_ignore_ascii_case(id));
    let all =
        || row.cells.iter().filter(|cell| !is_id(cell) && cell.text != "/").map(|cell| cell.text.clone()).collect();
    named_sides(row).or(Some(listed).filter(|listed| !listed.is_empty())).unwrap_or_else(all)
}

/// A label without what tells its halves apart, as far as that is known by now.
fn symbol(label: &str) -> String {
    label.trim_matches(['+', '-']).to_lowercase()
}

fn pieces(lines: &[Line], notes: &mut Notes) -> Result<Listing> {
    let layout = Layout::of(lines);
    let mut read: Vec<Option<Vec<String>>> = lines.iter().map(|line| layout.labels(line)).collect();
    drop_foreign(&mut read);
    let known = set_of(read.iter().flatten().flatten().map(|label| symbol(label)));
    let count = read.iter().flatten().map(Vec::len).sum::<usize>() / 4;

    let mut listing = Listing::default();
    for (line, labels) in lines.iter().zip(read) {
        let row = line.row;
        if let Some(labels) = labels {
            let pieces = labels.as_chunks().0.iter().map(|sides| Piece { line: row.line, sides: sides.clone() });
            listing.pieces.extend(pieces);
            continue;
        }
        // A third number, such as how many colours there are, may follow the size.
        let numbers: Option<Vec<usize>> = row.words().map(whole_number).collect();
        let long_size =
            numbers.filter(|it| it.len() == 3 && it[0].checked_mul(it[1]) == Some(count)).map(|it| it[..2].to_vec());
        let size = row.dimensions().or(long_size).filter(|_| listing.pieces.is_empty() && count > 0);
        let found = layout.parts(line);
        let is_like_piece = 2 * found.iter().filter(|part| known.contains(&symbol(part))).count() > found.len();
        match size {
            Some(size) if listing.size_line.is_none() => listing.size_line = Some((row.line, size)),
            Some(_) => notes.leave_out(row),
            None if is_like_piece || !row.text.contains(char::is_alphabetic) || count == 0 && found.len() > 2 => {
                let (sides, text) = (counted(found.len(), "side"), quoted(&row.text));
                refuse_line!(Syntax, row.line, "has {sides}; a piece needs 4. It reads {text}.")
            }
            None => notes.leave_out(row),
        }
    }
    if listing.pieces.is_empty() {
        refuse!(
            Syntax,
            "There is no puzzle in the text. List one piece to a line, with its four sides, as in \"+H -S +C -D\"."
        );
    }
    Ok(listing)
}

/// A title or footer can have four words too. It is known by sharing no label with the rows beside it,
/// where those repeat their labels or spell them in another way.
fn drop_foreign(read: &mut [Option<Vec<String>>]) {
    const MOST_AT_EACH_END: usize = 4;
    let fitting: Vec<usize> = (0..read.len()).filter(|&index| read[index].is_some()).collect();
    let spelling =
        |label: &str| (label.contains(['+', '-']), label.contains(|it: char| it.is_ascii_digit()), label.len() > 2);
    for end in [fitting.clone(), fitting.into_iter().rev().collect()] {
        for index in end.into_iter().take(MOST_AT_EACH_END) {
            let Some(labels) = read[index].take() else { break };
            let others: Vec<&String> = read.iter().flatten().flatten().collect();
            let known = set_of(others.iter().map(|label| symbol(label)));
            let is_wordy = |label: &&String| label.chars().filter(|it| it.is_alphabetic()).count() > 1;
            let shared = labels.iter().filter(|label| known.contains(&symbol(label))).count();
            let is_odd = |label: &&String| others.iter().all(|other| spelling(other) != spelling(label));
            let odd_words = labels.iter().filter(is_wordy).take(8).filter(is_odd).count();
            let is_alone =
                shared == 0 && 2 * known.len() <= others.len() && labels.concat().contains(char::is_alphabetic);
            if others.is_empty() || !(is_alone || odd_words >= 2 && 2 * shared <= labels.len()) {
                read[index] = Some(labels);
                break;
            }
        }
    }
}
