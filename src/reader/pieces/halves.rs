//! Labels that name a picture and one of its two halves: "frog head", "helmet/top", "Y1", "GH".

use rustc_hash::{FxHashMap, FxHashSet};

use super::records::commonest;
use crate::reader::vocabulary::{self, Meaning};

/// Cuts a label into its picture and its half.
type Cut = fn(&str) -> Option<(&str, &str)>;

const MARKS: [char; 6] = [' ', '/', '_', '-', ':', '.'];

/// The surest first. The first two cut at a mark.
const CUTS: [Cut; 6] = [
    |label| {
        let label = label.strip_suffix(" half").filter(|rest| rest.contains(MARKS)).unwrap_or(label);
        label.rsplit_once(' ').filter(|parts| parts.1 == "-1").or(label.rsplit_once(MARKS))
    },
    |label| label.split_once(MARKS).map(|(half, picture)| (picture, half)),
    |label| Some(label.split_at(label.rfind(char::is_uppercase).filter(|_| label.ends_with(char::is_lowercase))?)),
    |label| Some(label.split_at(label.char_indices().next_back()?.0)),
    |label| label.split_at_checked(1).map(|(half, picture)| (picture, half)),
    before_known_half,
];

/// As in "Eulenkopf".
fn before_known_half(label: &str) -> Option<(&str, &str)> {
    let halves = vocabulary::words(Meaning::Halves).flat_map(|pair| pair.split('/'));
    let picture = halves.filter(|half| half.len() > 3).find_map(|half| label.strip_suffix(half))?;
    Some(label.split_at(picture.len()))
}

pub(super) struct Halves {
    cut: Cut,
    /// In lower case, "+" first. Empty if each picture has its own.
    pub names: Vec<String>,
    /// For each picture, in lower case, the name of its "+" half.
    own: FxHashMap<String, String>,
    /// The labels are plain numbers, so they may as well be whole.
    pub doubtful: bool,
    /// The names are a pair that the reader knows.
    pub usual: bool,
}

/// Whether nearly all of one list are one of two words, and the two lists have others as well.
pub(super) fn are_halves(parts: [Vec<&str>; 2]) -> bool {
    let is_two = |words: &Vec<&str>| {
        let two = commonest(words.iter().map(|&word| (word, 1)), 2);
        two.len() == 2 && 10 * words.iter().filter(|word| two.contains(word)).count() >= 9 * words.len()
    };
    let [first, second] = parts.each_ref().map(|part| part.iter().collect::<FxHashSet<_>>());
    // Among three labels, two can be most of a few sides by chance.
    parts.iter().any(is_two) && (first.is_disjoint(&second) || first.union(&second).count() > 3)
}

fn cut_with(cut: Cut, label: &str) -> Option<(&str, &str)> {
    let (picture, half) = cut(label.trim_start_matches(['.', ':']))?;
    Some((picture.trim_matches(MARKS), if half == "-1" { half } else { half.trim_matches(MARKS) }))
        .filter(|pair| !pair.0.is_empty() && !pair.1.is_empty())
}

impl Halves {
    /// Finds how nearly all of `labels` divide. A slip among them shows later, in [`Self::split`].
    pub fn find(labels: &[&str]) -> Option<Self> {
        let found = || CUTS.into_iter().enumerate().filter_map(|(rank, cut)| Self::by(cut, rank < 2, labels));
        let surest = found().min_by_key(|pair| pair.0)?;
        Some(surest.1)
    }

    /// The halves as `cut` divides them, after how unsure that is.
    fn by(cut: Cut, at_mark: bool, labels: &[&str]) -> Option<(u8, Self)> {
        let parts = labels.iter().filter_map(|label| cut_with(cut, label));
        let parts: Vec<(String, String)> =
            parts.map(|(picture, half)| (picture.to_lowercase(), half.to_lowercase())).collect();
        let mut pictures: FxHashMap<&str, FxHashSet<&str>> = FxHashMap::default();
        for (picture, half) in &parts {
            pictures.entry(picture).or_default().insert(half);
        }
        let paired = pictures.values().filter(|halves| halves.len() > 1).count();
        let [first, second] = commonest(parts.iter().map(|part| (part.1.as_str(), 1)), 2)[..] else { return None };
        let named = parts.iter().filter(|part| part.1 == first || part.1 == second).count();
        let usual = vocabulary::words(Meaning::Halves).filter_map(|pair| pair.split_once('/'));
        let usual = usual.into_iter().find(|&pair| pair == (first, second) || pair == (second, first));
        let doubtful = labels.iter().all(|label| label.bytes().all(|byte| byte.is_ascii_digit()));
        let mut halves = Self { cut, names: Vec::new(), own: FxHashMap::default(), doubtful, usual: usual.is_some() };
        let is_sure = at_mark && usual.is_some();
        if 10 * named >= 9 * labels.len() && (is_sure || pictures.len() > 1 && 2 * paired >= pictures.len()) {
            let (plus, minus) = usual.unwrap_or((first.min(second), first.max(second)));
            halves.names = vec![plus.to_owned(), minus.to_owned()];
            return (usual.is_some() || !doubtful).then_some((u8::from(usual.is_none()), halves));
        }
        let has_own = parts.len() == labels.len()
            && paired > 1
            && 2 * paired > pictures.len()
            && 2 * pictures.len() < labels.len();
        if !(at_mark && has_own && pictures.values().all(|halves| halves.len() <= 2)) {
            return None;
        }
        halves.own = pictures
            .iter()
            .filter_map(|(&picture, its)| Some((picture.to_owned(), its.iter().min()?.to_string())))
            .collect();
        Some((2, halves))
    }

    /// Whether the label is a "+" half, and of which picture.
    pub fn split<'a>(&self, label: &'a str) -> Option<(bool, &'a str)> {
        let (picture, half) = cut_with(self.cut, label)?;
        let half = half.to_lowercase();
        match self.own.get(&picture.to_lowercase()) {
            Some(plus) => Some((*plus == half, picture)),
            None => Some((self.names.iter().position(|name| *name == half)? == 0, picture)),
        }
    }
}
