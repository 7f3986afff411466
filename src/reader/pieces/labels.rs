//! The fourth stage: the rule by which typed labels mate. They are rewritten as "+x", "-x" and "x".

use rustc_hash::{FxHashMap, FxHashSet};

use super::halves::Halves;
use super::{Listing, Piece, say};
use crate::edges::validate::MAX_LABEL_LENGTH;
use crate::error::Result;
use crate::message::{Argument, Message};
use crate::reader::hints::{Hints, Mates};
use crate::reader::notes::Notes;
use crate::reader::vocabulary::{Meaning, means};
use crate::text::{excerpt, quoted, refuse_line, whole_number};

pub(super) enum Rule {
    /// `bare_is_plus`: the text writes only its minus signs. `signed`: the symbols that ever have a sign.
    Signs {
        bare_is_plus: bool,
        signed: FxHashSet<String>,
    },
    Halves(Halves),
    /// One half is bare, and the other has this mark.
    Marked(&'static str),
    Case,
    Sum(usize),
    Same,
}

/// Gives the pieces and the border their final labels, and tells whether like with like was only assumed.
pub(super) fn relabel(
    listing: &mut Listing,
    border: &mut Option<String>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<bool> {
    notes.open.retain(|&hint| hint != "mates" || !listing.mated);
    let rule = (!listing.mated).then(|| choose(&listing.pieces, border, hints, notes)).transpose()?;
    if let Some(rule) = &rule {
        notes.remark(rule.in_words());
        apply(rule, &mut listing.pieces, border)?;
    }
    if let Some(Rule::Halves(halves)) = &rule {
        notes.halves.clone_from(&halves.names);
    }
    let is_too_long = |label: &String| label.chars().nth(MAX_LABEL_LENGTH).is_some();
    match listing.pieces.iter().find(|piece| piece.sides.iter().any(is_too_long)) {
        Some(piece) => refuse_line!(TooLarge, say::long_label(piece.line, MAX_LABEL_LENGTH)),
        None => Ok(matches!(rule, Some(Rule::Same)) && hints.mates.is_none()),
    }
}

/// Refuses what programs write for a missing value. A word that may also mean a blank side must be alone to be one.
fn check_filled(pieces: &[Piece], border: &Option<String>) -> Result<()> {
    let sides = || pieces.iter().flat_map(|piece| piece.sides.iter().map(|label| (piece.line, label)));
    let with = |meaning| sides().filter(move |&(_, label)| means(label, meaning) && Some(label) != border.as_ref());
    // Among codes of two letters, "NA" is one more.
    let are_codes = sides().all(|(_, label)| label.len() == 2 && label.chars().all(char::is_alphabetic));
    let lone = with(Meaning::Nothing).next().filter(|_| with(Meaning::Nothing).count() == 1 && !are_codes);
    match with(Meaning::Missing).next().or(lone) {
        Some((line, label)) => refuse_line!(Invalid, say::no_value(line, quoted(label))),
        None => Ok(()),
    }
}

/// The rule that `hints` give, or else the one that the labels show.
fn choose(pieces: &[Piece], border: &Option<String>, hints: &Hints, notes: &mut Notes) -> Result<Rule> {
    check_filled(pieces, border)?;
    let labels = pieces.iter().flat_map(|piece| &piece.sides).filter(|&label| Some(label) != border.as_ref());
    let labels: Vec<&str> = labels.map(String::as_str).collect();
    Ok(match hints.mates {
        None => find(pieces, &labels, hints, notes)?,
        Some(Mates::Same) => Rule::Same,
        Some(Mates::Case) => Rule::Case,
        Some(Mates::Sum(sum)) => Rule::Sum(sum as usize),
        Some(Mates::Sign) if has_signs(&labels) => signs(&labels),
        Some(Mates::Sign) => {
            marked(&labels).or_else(|| Halves::find(&labels).map(Rule::Halves)).unwrap_or_else(|| signs(&labels))
        }
    })
}

/// Rewrites the labels and the border.
pub(super) fn apply(rule: &Rule, pieces: &mut [Piece], border: &mut Option<String>) -> Result<()> {
    // Signed symbols that differ only in letter case are one, spelt as it first was.
    let mut spellings: FxHashMap<String, String> = FxHashMap::default();
    let mut rewrite = |(plus, symbol): (Option<bool>, String)| match plus {
        Some(plus) => {
            format!("{}{}", if plus { '+' } else { '-' }, spellings.entry(symbol.to_lowercase()).or_insert(symbol))
        }
        None => symbol,
    };
    let new_border = border.as_deref().map(|label| rewrite(rule.read_border(label)));
    for piece in pieces {
        for label in &mut piece.sides {
            *label = match (new_border.as_ref().filter(|_| Some(&*label) == border.as_ref()), rule.read(label)) {
                (Some(border), _) => border.clone(),
                (None, Some(reading)) => rewrite(reading),
                (None, None) => refuse_line!(Invalid, rule.fault(piece.line, quoted(label))),
            };
        }
    }
    *border = new_border;
    Ok(())
}

/// A sign before or after a symbol. "~a", "!a" and "a'" are other ways to write "-a".
fn sign_of(label: &str) -> Option<(bool, &str)> {
    let label = label.strip_prefix('=').unwrap_or(label);
    let plus = label.strip_prefix('+').or(label.strip_suffix('+').filter(|_| !label.starts_with('-')));
    let minus = || label.strip_prefix(['-', '~', '!', '¬']).or(label.strip_suffix(['-', '\'']));
    let (plus, symbol) = plus.map(|symbol| (true, symbol)).or_else(|| Some((false, minus()?)))?;
    Some((plus, symbol.trim())).filter(|pair| !pair.1.trim_matches(['+', '-']).is_empty())
}

fn has_signs(labels: &[&str]) -> bool {
    labels.iter().any(|label| sign_of(label).is_some())
}

/// "07" and "7.0" are "7".
fn plain_number(symbol: &str) -> String {
    whole_number(symbol).map_or_else(|| symbol.to_owned(), |number| number.to_string())
}

fn signs(labels: &[&str]) -> Rule {
    let signed = || labels.iter().filter_map(|label| sign_of(label));
    Rule::Signs {
        bare_is_plus: !signed().any(|pair| pair.0),
        signed: signed().map(|pair| pair.1.to_lowercase()).collect(),
    }
}

/// The rest of a label that begins or ends with `mark`.
fn unmarked<'a>(label: &'a str, mark: &str) -> Option<&'a str> {
    let rest = label.strip_prefix(mark).or(label.strip_suffix(mark))?.trim_matches([' ', '_', '-']);
    Some(rest).filter(|rest| !rest.is_empty())
}

/// Most symbols come both bare and with one mark, as "owl" and "owl*" do.
fn marked(labels: &[&str]) -> Option<Rule> {
    let all: FxHashSet<&str> = labels.iter().copied().collect();
    let pairs = |mark| all.iter().filter_map(|label| unmarked(label, mark)).filter(|rest| all.contains(rest)).count();
    "* ^ # $ % & ? @ _ \" ! ~ not neg anti"
        .split(' ')
        .find(|mark| 3 * pairs(mark) >= all.len().max(1))
        .map(Rule::Marked)
}

fn find(pieces: &[Piece], labels: &[&str], hints: &Hints, notes: &mut Notes) -> Result<Rule> {
    if has_signs(labels) {
        return Ok(signs(labels));
    }
    if let Some(rule) = marked(labels) {
        notes.offer(hints.with_mates(Mates::Same));
        return Ok(rule);
    }
    if let Some(halves) = Halves::find(labels) {
        if halves.doubtful {
            return Err(notes.which_mates(say::same_or_halves(), [Mates::Same, Mates::Sign], hints));
        }
        if !halves.usual {
            notes.offer(hints.with_mates(Mates::Same));
        }
        return Ok(Rule::Halves(halves));
    }
    let mut spellings: FxHashMap<String, FxHashSet<&str>> = FxHashMap::default();
    for &label in labels {
        spellings.entry(label.to_lowercase()).or_default().insert(label);
    }
    let in_several = spellings.iter().filter(|(_, spelt)| spelt.len() > 1);
    let Some((_, example)) = in_several.min_by_key(|pair| pair.0) else { return Ok(Rule::Same) };
    // Capitals that come by the line, or at its start, are more likely a habit of typing.
    let is_capital = |label: &String| label.starts_with(char::is_uppercase);
    let is_mixed =
        |piece: &Piece| piece.sides[1..].iter().any(|label| is_capital(label) != is_capital(&piece.sides[1]));
    let in_both_cases = spellings.values().filter(|spelt| spelt.len() == 2).count();
    let capitals = labels.iter().filter(|label| label.starts_with(char::is_uppercase)).count();
    let is_balanced = 5 * capitals.min(labels.len() - capitals) >= labels.len();
    if is_balanced && (pieces.len() < 9 || 2 * in_both_cases >= spellings.len() && pieces.iter().any(is_mixed)) {
        notes.offer(hints.with_mates(Mates::Same));
        return Ok(Rule::Case);
    }
    let first = example.iter().min();
    let second = example.iter().filter(|&label| Some(label) != first).min();
    let both = Argument::list(first.into_iter().chain(second).map(|label| quoted(label)));
    Err(notes.which_mates(say::same_or_case(both), [Mates::Case, Mates::Same], hints))
}

impl Rule {
    /// Whether a label is a "+" half, a "-" half or whole, and its symbol.
    fn read(&self, label: &str) -> Option<(Option<bool>, String)> {
        let (plus, symbol) = match self {
            Self::Signs { bare_is_plus, signed } => match (sign_of(label), whole_number(label)) {
                (Some((plus, symbol)), _) => (Some(plus), symbol),
                (None, Some(0)) => ((*bare_is_plus && signed.contains("0")).then_some(true), label),
                (None, Some(_)) => (Some(true), label),
                _ if *bare_is_plus && label.contains(|it| !matches!(it, '-' | '.' | '_')) => (Some(true), label),
                _ if signed.contains(&label.to_lowercase()) => return None,
                _ => (None, label),
            },
            Self::Halves(halves) => halves.split(label).map(|(plus, picture)| (Some(plus), picture))?,
            &Self::Marked(mark) => unmarked(label, mark).map_or((Some(true), label), |rest| (Some(false), rest)),
            Self::Case => match label.chars().find(|letter| letter.is_uppercase() || letter.is_lowercase()) {
                Some(letter) => return Some((Some(letter.is_uppercase()), label.to_ascii_uppercase())),
                None => (None, label),
            },
            &Self::Sum(sum) => {
                let number = whole_number(label).filter(|&number| number <= sum)?;
                return Some(((2 * number != sum).then_some(2 * number > sum), number.min(sum - number).to_string()));
            }
            // A sign would make it a half, so it is written out.
            Self::Same if label.starts_with(['+', '-']) && label.len() > 1 => {
                return Some((None, format!("({label})")));
            }
            Self::Same => (None, label),
        };
        match (plus, symbol) {
            (None, "+" | "-") => Some((None, format!("({symbol})"))),
            _ => Some((plus, plain_number(symbol))),
        }
    }

    /// A border without a sign stays whole, whatever the rule makes of other labels.
    fn read_border(&self, label: &str) -> (Option<bool>, String) {
        let rule = if sign_of(label).is_some() { self } else { &Self::Same };
        rule.read(label).unwrap_or_else(|| (None, label.to_owned()))
    }

    fn in_words(&self) -> Message {
        match self {
            Self::Signs { .. } => say::by_sign(),
            Self::Halves(halves) => match &halves.names[..] {
                [plus, minus] => say::by_halves(quoted(plus), quoted(minus)),
                _ => say::by_own_halves(),
            },
            Self::Marked(mark) => say::by_mark(quoted(mark)),
            Self::Case => say::by_case(),
            &Self::Sum(sum) => say::by_sum(sum),
            Self::Same => say::by_sameness(),
        }
    }

    /// What is wrong with a label that cannot be read.
    fn fault(&self, line: usize, label: String) -> Message {
        match self {
            Self::Halves(halves) => match &halves.names[..] {
                [plus, minus] => say::no_half(line, label, excerpt(plus, 40), excerpt(minus, 40)),
                _ => say::no_own_half(line, label),
            },
            &Self::Sum(sum) => say::beyond_sum(line, label, sum),
            _ => say::sign_missing(line, label),
        }
    }
}

/// The least and the most, if the labels are an even run of four or more numbers.
pub(super) fn even_run(pieces: &[Piece]) -> Option<(u32, u32)> {
    let numbers = pieces.iter().flat_map(|piece| &piece.sides).map(|label| whole_number(label));
    let numbers: FxHashSet<usize> = numbers.collect::<Option<_>>()?;
    let (least, most) = (*numbers.iter().min()?, *numbers.iter().max()?);
    (numbers.len() >= 4 && numbers.len().is_multiple_of(2) && most - least + 1 == numbers.len())
        .then_some((least as u32, most as u32))
}
