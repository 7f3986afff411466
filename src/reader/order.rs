//! The order in which sides are listed, from headers, keys, sentences and hints. It is the same for every shape.

use super::vocabulary::{self, Meaning, means, words_in};

/// In eighths of a turn, clockwise from the top.
type Bearing = u8;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Order {
    /// The way that each side faces.
    Facing(Vec<Bearing>),
    /// Round the piece, from the side that faces `first`.
    Round { first: Bearing, is_clockwise: bool },
}

/// Between one quarter of the compass and the next, or at one if both are the same.
fn between(quarters: &[u8]) -> Option<Bearing> {
    match *quarters {
        [one] => Some(2 * one),
        [0, 3] | [3, 0] => Some(7),
        [one, other] if one.abs_diff(other) < 2 => Some(one + other),
        _ => None,
    }
}

fn quarter_of_word(word: &str) -> Option<u8> {
    (0..4).find(|&quarter| means(word, Meaning::Compass(quarter)))
}

/// Of "N" or "NE", given a letter for each quarter.
fn by_initials(name: &str, initials: &str) -> Option<Bearing> {
    let quarter = |letter: u8| initials.bytes().position(|it| it == letter.to_ascii_lowercase()).map(|it| it as u8);
    between(&name.bytes().take(3).map(quarter).collect::<Option<Vec<_>>>()?)
}

/// Of a name such as "North", "topSide", "upper left" or "southeast".
pub(super) fn bearing(name: &str) -> Option<Bearing> {
    let compound = |word: &str| between(&[quarter_of_word(word.get(..5)?)?, quarter_of_word(&word[5..])?]);
    between(&words_in(name).take(6).filter_map(quarter_of_word).collect::<Vec<_>>())
        .or_else(|| words_in(name).take(6).find_map(compound))
}

/// Whether these are the sides of a square, a triangle or a hexagon, each once.
fn is_whole(bearings: &[Bearing]) -> bool {
    let set = bearings.iter().fold(0_u8, |set, bearing| set | 1 << bearing);
    let shapes = [0b0101_0101, 0b0101_0100, 0b0100_0101, 0b1001_0010, 0b0010_1001, 0b1110_1110, 0b1011_1011];
    set.count_ones() as usize == bearings.len() && shapes.contains(&set)
}

/// Of each name. Letters are told by their company: U is up beside D, and unten beside O.
pub(super) fn bearings<'a>(names: &[&'a str]) -> Vec<Option<Bearing>> {
    let short = |name: &&'a str| name.split([' ', '_']).find(|part| part.len() < 3 && !part.contains(char::is_numeric));
    let letters: Vec<Option<&str>> = names.iter().map(short).collect();
    let under = |initials| letters.iter().map(|&letters| by_initials(letters?, initials)).collect::<Vec<_>>();
    let known = |bearings: &Vec<Option<Bearing>>| bearings.iter().flatten().copied().collect::<Vec<_>>();
    let alphabets = vocabulary::words(Meaning::Initials).take_while(|_| letters.iter().flatten().count() > 2);
    let whole = alphabets.map(under).filter(|it| is_whole(&known(it))).max_by_key(|it| known(it).len());
    whole.unwrap_or_else(|| names.iter().map(|name| bearing(name)).collect())
}

/// Whether three of the names in a row count on.
pub(super) fn are_counted(names: &[impl AsRef<str>]) -> bool {
    names.windows(3).any(|it| follows(it[0].as_ref(), it[1].as_ref()) && follows(it[1].as_ref(), it[2].as_ref()))
}

/// Whether two names count on: "side 1" and "side 2", or "a" and "b".
pub(super) fn follows(first: &str, next: &str) -> bool {
    let mut differing = first.bytes().zip(next.bytes()).filter(|(a, b)| a != b);
    first.len() == next.len() && differing.next().is_some_and(|(a, b)| b.wrapping_sub(a) == 1) && differing.count() == 0
}

impl Order {
    fn facing(bearings: Vec<Bearing>) -> Option<Self> {
        is_whole(&bearings).then_some(Self::Facing(bearings))
    }

    /// From names of which some are those of all the sides.
    pub fn among(names: &[impl AsRef<str>]) -> Option<Self> {
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).filter(|name| !name.starts_with(['+', '-'])).collect();
        Self::facing(bearings(&names).into_iter().flatten().collect())
    }

    /// From a name for each side.
    pub fn of_names(names: &[impl AsRef<str>]) -> Option<Self> {
        matches!(names.len(), 3 | 4 | 6).then(|| Self::among(names))?.filter(|order| order.suits(names.len()))
    }

    /// From letters such as "LTRB" or "NESW".
    pub fn of_letters(letters: &str) -> Option<Self> {
        Self::of_names(&letters.split_inclusive(|_| true).take(7).collect::<Vec<_>>())
    }

    /// From what follows "order:", where a plain "clockwise" says something too.
    pub fn of_setting(value: &str) -> Option<Self> {
        let is_round = vocabulary::mentions(value, Meaning::Round);
        Self::of_letters(value)
            .or_else(|| Self::of_sentence(value))
            .or(is_round.then_some(Self::Round { first: 0, is_clockwise: true }))
    }

    /// From a sentence that names each side once, by a word or a letter, or a way round and the side to begin with.
    pub fn of_sentence(sentence: &str) -> Option<Self> {
        let typed: Vec<&str> = words_in(sentence).take(200).collect();
        let sides: Vec<Bearing> = typed.iter().filter_map(|word| bearing(word)).collect();
        let says = |meaning| typed.iter().any(|word| means(word, meaning));
        let (is_round, is_clockwise) = (says(Meaning::Round), !says(Meaning::Against));
        let listed = || Self::among(&sentence.split([',', ';', ':']).take(16).collect::<Vec<_>>());
        match sides[..] {
            [first] if is_round && says(Meaning::From) => Some(Self::Round { first, is_clockwise }),
            [] | [_, _] if is_round && !is_clockwise && !says(Meaning::Turning) => {
                Some(Self::Round { first: 0, is_clockwise })
            }
            [] => {
                Self::of_initials(&typed).or_else(|| Self::of_names(&sentence.split(' ').take(7).collect::<Vec<_>>()))
            }
            _ => Self::facing(sides).or_else(listed),
        }
    }

    /// From the last words, if those are "N S W E" or "TBLR". Among other capitals, "NEWS" is only a word.
    fn of_initials(words: &[&str]) -> Option<Self> {
        let (last, before) = words.split_last()?;
        let is_capitals = |word: &str| !word.contains(char::is_lowercase);
        let stands_out = last.len() == 4 && is_capitals(last) && !before.last().is_some_and(|word| is_capitals(word));
        let is_english = vocabulary::words(Meaning::Initials)
            .take(3)
            .any(|it| last.chars().all(|letter| it.contains(letter.to_ascii_lowercase())));
        let ending = |count: usize| Self::of_names(words.get(words.len().checked_sub(count)?..)?);
        [6, 4, 3].into_iter().find_map(ending).or_else(|| Self::of_letters(last).filter(|_| stands_out && is_english))
    }

    pub fn suits(&self, sides: usize) -> bool {
        !matches!(self, Self::Facing(bearings) if bearings.len() != sides)
    }

    /// For each side, clockwise from the first, where it is listed.
    pub fn places(&self, sides: usize) -> Vec<usize> {
        match *self {
            Self::Facing(ref all) => (0..8).filter_map(|bearing| all.iter().position(|&it| it == bearing)).collect(),
            Self::Round { first, is_clockwise } => {
                let first = usize::from(first) * sides / 8;
                (0..sides)
                    .map(|side| if is_clockwise { sides + side - first } else { sides + first - side } % sides)
                    .collect()
            }
        }
    }
}
