//! Dominoes as text: "6-3", "[6|3]", "6:3", "6 x 3", two numbers to a row, Unicode's own tiles, or a drawing.

mod drawing;
mod rows;
mod say;

use super::hints::Hints;
use super::notes::Notes;
use super::rows::{Row, check_columns};
use super::score::Likeness;
use super::settings::{Settings, sum_in, write_rule};
use super::tokens::Text;
use crate::dominoes::form::checked;
use crate::dominoes::form::say::no_domino;
use crate::dominoes::{Dominoes, Layout};
use crate::error::{Result, refuse};
use crate::message::Message;
use crate::text::{quoted, refuse_line, whole_number};
use rows::{is_spoilt, pairs, read_rows};

fn figure(layout: Layout, count: usize, size: usize) -> Message {
    if layout == Layout::Frame { say::frame(count, size) } else { say::square(count, size) }
}

pub(super) fn likeness(text: &Text) -> Likeness {
    let typed = text.rows();
    let rows = read_rows(text, &typed, false);
    let found = || rows.iter().filter_map(|pair| pair.1.as_ref());
    let is_wordy = |row: &Row| {
        row.words().all(|word| word.chars().filter(|it| it.is_alphabetic()).count() > 1)
            || row.opens_text
            || row.is_named_value()
    };
    let others = rows.iter().filter(|(row, found)| found.is_none() && !is_wordy(row)).count();
    // A slip spoils a whole line, so the words that are still dominoes count too.
    let words = || rows.iter().flat_map(|pair| pair.0.words());
    let marked_words = words().filter(|word| pairs(word).is_some_and(|found| found.marked)).count();
    let count = found().map(|found| found.dominoes.len()).sum::<usize>();
    let is_most = count > 1 && found().count() > others;
    // A double-six set has seven blanks. Many more, all in front, are numbers such as "0x01".
    let hexadecimal = words().filter(|word| word.starts_with("0x") || word.starts_with("0X")).count();
    if hexadecimal > 7 && 3 * hexadecimal > 2 * marked_words.max(count) {
        Likeness::None
    } else if is_most && found().all(|found| found.marked) || marked_words > 1 && 2 * marked_words > words().count() {
        // Four to a line, with ends that are only ever 0 or 1, are a picture and its half for each side.
        let are_halves = found().count() > 3
            && found().all(|found| found.dominoes.len() == 4 && found.dominoes.iter().all(|ends| ends[1] < 2));
        if are_halves { Likeness::None } else { Likeness::Plain }
    } else if is_most && !found().all(|found| found.dominoes[0].iter().any(|&pips| pips > 99)) {
        Likeness::Likely
    } else {
        Likeness::None
    }
}

pub(super) fn read(text: &Text, settings: &Settings, hints: &Hints, notes: &mut Notes) -> Result<Dominoes> {
    let (typed, mut dominoes, mut prose) = (text.rows(), Vec::new(), text.comments.clone());
    let mut announced = None;
    for (row, found) in read_rows(text, &typed, hints.kind.is_some()) {
        let has_numbers = row.words().any(|word| word.starts_with(|it: char| it.is_ascii_digit() || it == '['));
        let is_pair = row.values.len() == 2 && row.values[1].cell > row.values[0].cell && !row.opens_text;
        let is_half_right = is_pair && row.words().any(|word| whole_number(word).is_some());
        let is_prose = !is_half_right
            && !row.words().all(is_spoilt)
            && row.text.chars().filter(|it| it.is_alphabetic()).count() > row.text.matches(char::is_numeric).count();
        match (found, whole_number(row.text)) {
            (Some(found), _) => {
                for ends in found.dominoes {
                    dominoes.push(checked(row.line, ends)?);
                }
            }
            (None, Some(count)) if dominoes.is_empty() && row.lead.is_empty() => announced = Some((row.line, count)),
            _ if row.is_named_value() || is_prose && (dominoes.is_empty() || !has_numbers) => {
                notes.leave_out(row);
                prose.push((row.line, row.sentence()));
            }
            _ => {
                let odd = row.words().find(|word| pairs(word).is_none()).filter(|_| row.values.len() > 2);
                let text = quoted(odd.unwrap_or(row.text));
                refuse_line!(Syntax, no_domino(row.line, text))
            }
        }
    }
    let stated = prose.iter().find_map(|(line, sentence)| Some((line, sentence, sum_in(sentence)?)));
    if let Some((&line, sentence, sum)) = stated.filter(|_| settings.sum.is_none()) {
        return Err(write_rule(line, sentence, &format!("sum: {sum}")));
    }
    let count = dominoes.len();
    if let Some((line, number)) = announced.filter(|pair| pair.1 != count) {
        refuse_line!(Invalid, say::count_differs(line, number, count));
    }
    let layout = settings.layout.unwrap_or(Layout::Frame);
    let sides = settings.sides(settings.size);
    let sides = if sides == [None; 2] { [hints.rows, hints.cols] } else { sides };
    let size = match (sides[0].or(sides[1]), layout) {
        (Some(rows), _) if sides[1].is_some_and(|cols| cols != rows) => refuse!(Invalid, say::oblong()),
        (Some(size), _) => size,
        (None, Layout::Square) if (2 * count).isqrt().pow(2) == 2 * count => (2 * count).isqrt(),
        (None, Layout::Frame) if count > 0 && count.is_multiple_of(2) => count / 2 + 1,
        _ => {
            check_columns(&typed)?;
            refuse!(Invalid, say::no_figure(count))
        }
    };
    let mut puzzle = Dominoes::new(layout, size, dominoes);
    puzzle.sum = settings.sum;
    puzzle.matched = settings.matched.unwrap_or(false);
    notes.remark(figure(layout, count, size));
    Ok(puzzle)
}

pub(super) fn read_drawing(text: &str, notes: &mut Notes) -> Option<Result<Dominoes>> {
    let drawing::Drawing { lines, layout, size, dominoes } = drawing::read(text)?;
    notes.remark(figure(layout, dominoes.len(), size));
    if text.lines().filter(|line| !line.trim().is_empty()).count() > lines.len() {
        notes.remark(say::only_drawing(lines.start + 1, lines.end));
    }
    let dominoes: Result<Vec<_>> = dominoes.into_iter().map(|(line, ends)| checked(line, ends)).collect();
    Some(dominoes.map(|dominoes| Dominoes::new(layout, size, dominoes)))
}
