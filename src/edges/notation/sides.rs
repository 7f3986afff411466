//! The names of a piece's sides, in headers, keys and hints.

use crate::edges::Side;
use crate::text::Row;

/// In English, German, French, Spanish and Dutch. The first word of each is its letters.
const NAMES: [&str; 4] = [
    "tun top up upper north oben nord haut arriba norte boven",
    "re right east rechts ost droite est derecha este",
    "bds bottom down lower south unten süd bas sud abajo sur onder",
    "lw left west links gauche ouest izquierda oeste",
];

/// The sides in the order in which a text lists them.
pub(super) type Order = [Side; 4];

fn side_of_word(word: &str) -> Option<Side> {
    let word = word.to_lowercase();
    Side::ALL.into_iter().find(|&side| NAMES[side as usize].split(' ').skip(1).any(|name| name == word))
}

fn side_of_letter(letter: char) -> Option<Side> {
    let has = |side: &Side| NAMES[*side as usize].split(' ').take(1).any(|it| it.contains(letter.to_ascii_lowercase()));
    Side::ALL.into_iter().find(has)
}

/// The runs of letters in a name, which also part where a capital follows a small letter.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|next: char| !next.is_alphabetic());
        let mut after_small = false;
        let ends = |next: char| {
            std::mem::replace(&mut after_small, next.is_lowercase()) && next.is_uppercase() || !next.is_alphabetic()
        };
        let word;
        (word, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// The side that a name such as "North", "topSide" or "L" speaks of.
pub(super) fn side_of(name: &str) -> Option<Side> {
    match name.rsplit(' ').next()?.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => side_of_letter(letter.into()),
        _ => words(name).take(6).find_map(side_of_word),
    }
}

/// Each side once, or nothing.
pub(super) fn order(sides: impl Iterator<Item = Side>) -> Option<Order> {
    let order: Order = sides.take(5).collect::<Vec<_>>().try_into().ok()?;
    Side::ALL.iter().all(|side| order.contains(side)).then_some(order)
}

/// From letters such as "LTRB" or "NESW".
pub(super) fn order_of_letters(letters: &str) -> Option<Order> {
    order(letters.chars().filter_map(side_of_letter)).filter(|_| letters.len() == 4)
}

/// From a sentence that names each side once.
pub(super) fn order_in(sentence: &str) -> Option<Order> {
    order(words(sentence).filter_map(side_of_word))
}

pub(super) fn are_named_in(row: &Row) -> bool {
    row.cells.len() <= 24
        && order(row.cells.iter().filter_map(|cell| side_of(&cell.name).or(side_of(&cell.text)))).is_some()
}

/// Puts labels that are listed in `order` as top, right, bottom and left.
pub(super) fn reorder(labels: &mut [String; 4], order: Order) {
    for (label, side) in std::mem::take(labels).into_iter().zip(order) {
        labels[side as usize] = label;
    }
}
