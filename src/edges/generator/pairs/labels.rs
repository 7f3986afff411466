//! Which texts can stand in for each other.
//!
//! Texts that a chain of pairs joins are one symbol. "6 × 4" and "3 × 8" both mate "24", so they are its one
//! half, and "24" is the other. Where a chain leads from a text to itself in an odd number of steps, as in
//! "table = table", the symbol has no halves. This may let two texts meet that no pair names, but it never
//! keeps a pair apart: a puzzle that has one solution by these labels has no other by the list.

use rustc_hash::FxHashMap;

/// As [`labels_of`], where texts of equal value count as one. `values` is by the numbers of the texts.
///
/// A pair such as "1/2 = 0.5" keeps its halves if no other text has that value: its sides can only meet each other.
pub(super) fn labels_by_value(pairs: &[[u16; 2]], rim: &[u16], values: &[u16]) -> Vec<String> {
    let value = |text: u16| values.get(usize::from(text)).copied().unwrap_or(text);
    let uses = |wanted| pairs.iter().flatten().chain(rim).filter(|&&text| value(text) == wanted).count();
    let merged = |pair: &[u16; 2]| match pair.map(value) {
        [one, other] if one == other && uses(one) == 2 => *pair,
        values => values,
    };
    labels_of(&Vec::from_iter(pairs.iter().map(merged)), &Vec::from_iter(rim.iter().map(|&text| value(text))))
}

/// The label of each question and answer in turn, and then of each outer text. Symbols are numbered from 1.
pub(super) fn labels_of(pairs: &[[u16; 2]], rim: &[u16]) -> Vec<String> {
    let mut halves: FxHashMap<u16, (usize, bool)> = FxHashMap::default();
    let mut is_whole = Vec::new();
    let texts = || pairs.iter().flatten().chain(rim);
    for &first in texts() {
        if halves.contains_key(&first) {
            continue;
        }
        let (symbol, mut waiting) = (is_whole.len(), vec![(first, true)]);
        is_whole.push(false);
        while let Some((text, is_plus)) = waiting.pop() {
            if let Some(&(_, known)) = halves.get(&text) {
                is_whole[symbol] |= known != is_plus;
                continue;
            }
            halves.insert(text, (symbol, is_plus));
            let both_ways = pairs.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
            waiting.extend(both_ways.filter(|pair| pair.0 == text).map(|pair| (pair.1, !is_plus)));
        }
    }
    let label = |text| match halves[text] {
        (symbol, _) if is_whole[symbol] => format!("{}", symbol + 1),
        (symbol, is_plus) => format!("{}{}", if is_plus { '+' } else { '-' }, symbol + 1),
    };
    texts().map(label).collect()
}
