//! Finds the rule by which typed labels mate, and rewrites them as "+x", "-x" and "x".

use std::collections::{BTreeMap, BTreeSet};

use super::Piece;
use super::halves::Halves;
use crate::error::{Result, refuse};
use crate::sorting::sort;
use crate::text::{Mates, Notes, is_spreadsheet_error, quoted, refuse_line, whole_number};

/// Whether a label is a "+" half, a "-" half or whole, and its symbol. Else what it should have been.
type Reading = std::result::Result<(Option<bool>, String), String>;

enum Rule {
    /// `bare_is_plus`: the text writes only its minus signs. `signed`: the symbols that ever have a sign.
    Signs {
        bare_is_plus: bool,
        signed: BTreeSet<String>,
    },
    Halves(Halves),
    Case,
    Sum(usize),
    Same,
}

/// Rewrites the labels and the border by the rule that is `given`, or else by the one that they show.
pub(super) fn apply(
    pieces: &mut [Piece],
    border: &mut Option<String>,
    given: Option<Mates>,
    notes: &mut Notes,
) -> Result<Mates> {
    if let Some(piece) = pieces.iter().find(|piece| piece.sides.iter().any(|label| is_spreadsheet_error(label))) {
        refuse_line!(
            Invalid,
            piece.line,
            "holds a spreadsheet's error: it took a sign for a formula. Format the cells as text."
        );
    }
    let labels = pieces.iter().flat_map(|piece| &piece.sides).filter(|&label| Some(label) != border.as_ref());
    let labels: Vec<&str> = labels.map(String::as_str).collect();
    let rule = match given {
        None => find(pieces, &labels)?,
        Some(Mates::Same) => Rule::Same,
        Some(Mates::Case) => Rule::Case,
        Some(Mates::Sum(sum)) => Rule::Sum(sum as usize),
        Some(Mates::Sign) => match Halves::find(&labels).map(Rule::Halves).filter(|_| !has_signs(&labels)) {
            Some(halves) => halves,
            None => signs(&labels),
        },
    };
    notes.remark(rule.in_words());
    if let Rule::Halves(halves) = &rule {
        notes.halves.clone_from(&halves.names);
    }

    // Signed symbols that differ only in letter case are one, spelt as it first was.
    let mut spellings: BTreeMap<String, String> = BTreeMap::new();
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
                (None, Ok(reading)) => rewrite(reading),
                (None, Err(wanted)) => refuse_line!(Invalid, piece.line, "has {}, which {wanted}.", quoted(label)),
            };
        }
    }
    *border = new_border;
    Ok(match rule {
        Rule::Signs { .. } | Rule::Halves(_) => Mates::Sign,
        Rule::Case => Mates::Case,
        Rule::Sum(sum) => Mates::Sum(sum as u32),
        Rule::Same => Mates::Same,
    })
}

/// A sign before or after a symbol. "~a", "!a" and "a'" are other ways to write "-a".
fn sign_of(label: &str) -> Option<(bool, &str)> {
    let label = label.strip_prefix('=').unwrap_or(label);
    let plus = label.strip_prefix('+').or(label.strip_suffix('+').filter(|_| !label.starts_with('-')));
    let minus = || label.strip_prefix(['-', '~', '!']).or(label.strip_suffix(['-', '\'']));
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

fn find(pieces: &[Piece], labels: &[&str]) -> Result<Rule> {
    if has_signs(labels) {
        return Ok(signs(labels));
    }
    match Halves::find(labels) {
        Some(halves) if halves.doubtful => refuse!(
            Ambiguous,
            "Either equal numbers mate, or one digit of each tells which half of a picture it is. Say which with the hint `mates`: \"same\" or \"sign\"."
        ),
        Some(halves) => return Ok(Rule::Halves(halves)),
        None => {}
    }
    let mut spellings: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for &label in labels {
        spellings.entry(label.to_lowercase()).or_default().insert(label);
    }
    let Some(example) = spellings.values().find(|spelt| spelt.len() > 1) else { return Ok(Rule::Same) };
    // Capitals that come by the line, or at its start, are more likely a habit of typing.
    let is_capital = |label: &String| label.starts_with(char::is_uppercase);
    let is_mixed =
        |piece: &Piece| piece.sides[1..].iter().any(|label| is_capital(label) != is_capital(&piece.sides[1]));
    let in_both_cases = spellings.values().filter(|spelt| spelt.len() == 2).count();
    let capitals = labels.iter().filter(|label| label.starts_with(char::is_uppercase)).count();
    let is_balanced = 5 * capitals.min(labels.len() - capitals) >= labels.len();
    if is_balanced && (pieces.len() < 9 || 2 * in_both_cases >= spellings.len() && pieces.iter().any(is_mixed)) {
        return Ok(Rule::Case);
    }
    let both = example.iter().take(2).map(|label| quoted(label)).collect::<Vec<_>>().join(" and ");
    refuse!(
        Ambiguous,
        "Either {both} mate each other, or each mates only itself. Say which with the hint `mates`: \"case\" or \"same\". If they are one label, spell it one way."
    )
}

impl Rule {
    fn read(&self, label: &str) -> Reading {
        let (plus, symbol) = match self {
            Self::Signs { bare_is_plus, signed } => match (sign_of(label), whole_number(label)) {
                (Some((plus, symbol)), _) => (Some(plus), symbol),
                (None, Some(0)) => ((*bare_is_plus && signed.contains("0")).then_some(true), label),
                (None, Some(_)) => (Some(true), label),
                _ if *bare_is_plus && label.contains(|it| !matches!(it, '-' | '.' | '_')) => (Some(true), label),
                _ if signed.contains(&label.to_lowercase()) => {
                    return Err("has a sign elsewhere. Give it + or -".into());
                }
                _ => (None, label),
            },
            Self::Halves(halves) => match halves.split(label) {
                Some((plus, picture)) => (Some(plus), picture),
                None => return Err(format!("should be a picture and its half, {}", halves.names.join(" or "))),
            },
            Self::Case => match label.chars().find(|letter| letter.is_uppercase() || letter.is_lowercase()) {
                Some(letter) => return Ok((Some(letter.is_uppercase()), label.to_ascii_uppercase())),
                None => (None, label),
            },
            &Self::Sum(sum) => {
                let number = whole_number(label).filter(|&number| number <= sum);
                let number = number.ok_or_else(|| format!("should be a number from 0 to {sum}"))?;
                return Ok(((2 * number != sum).then_some(2 * number > sum), number.min(sum - number).to_string()));
            }
            // A sign would make it a half, so it is written out.
            Self::Same if label.starts_with(['+', '-']) && label.len() > 1 => return Ok((None, format!("({label})"))),
            Self::Same => (None, label),
        };
        match (plus, symbol) {
            (None, "+" | "-") => Ok((None, format!("({symbol})"))),
            _ => Ok((plus, plain_number(symbol))),
        }
    }

    /// A border without a sign stays whole, whatever the rule makes of other labels.
    fn read_border(&self, label: &str) -> (Option<bool>, String) {
        let rule = if sign_of(label).is_some() { self } else { &Self::Same };
        rule.read(label).unwrap_or_else(|_| (None, label.to_owned()))
    }

    fn in_words(&self) -> String {
        match self {
            Self::Signs { .. } => "Opposite signs mate.".to_owned(),
            Self::Halves(halves) => match &halves.names[..] {
                [plus, minus] => format!("The {} half of a picture mates its {} half.", quoted(plus), quoted(minus)),
                _ => "The two halves of each picture mate.".to_owned(),
            },
            Self::Case => "A capital mates its small letter.".to_owned(),
            Self::Sum(sum) => format!("Numbers that add up to {sum} mate."),
            Self::Same => "Equal labels mate.".to_owned(),
        }
    }
}

/// The least and the most, if the labels are an even run of four or more numbers.
pub(super) fn even_run(pieces: &[Piece]) -> Option<(u32, u32)> {
    let numbers = pieces.iter().flat_map(|piece| &piece.sides).map(|label| whole_number(label));
    let mut numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    sort(&mut numbers);
    numbers.dedup();
    let (least, most) = (*numbers.first()?, *numbers.last()?);
    (numbers.len() >= 4 && numbers.len().is_multiple_of(2) && most - least + 1 == numbers.len())
        .then_some((least as u32, most as u32))
}
