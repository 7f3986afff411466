//! The third stage: which columns are a piece's sides.
//!
//! A column that never changes is punctuation. One that counts or never repeats is a name. The sides, of one or two
//! words each, draw on the same labels. Each run of columns that could be them is a candidate, with its traits.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::board::makes_board;
use super::columns::Column;
use super::fields::Grain;
use super::halves::are_halves;
use super::records::{Records, Way};
use crate::reader::order::{Order, are_counted, bearing, bearings, follows};
use crate::reader::score::Trait;
use crate::reader::tokens::Mark;
use crate::reader::vocabulary::{Meaning, means};
use crate::text::whole_number;

#[derive(Clone)]
pub(super) struct Sides {
    /// For each side as it is listed, the columns of its label.
    pub columns: Vec<Vec<usize>>,
    /// What the text calls each, which may be nothing.
    pub names: Vec<String>,
    pub traits: Vec<Trait>,
}

pub(super) fn find(records: &Records, columns: &[Column]) -> Vec<Sides> {
    let all = 0..columns.len();
    let varying = set(all.clone().filter(|&at| columns[at].constant.is_none()));
    let filled: Vec<usize> = all.filter(|&at| columns[at].constant.as_deref() != Some("")).collect();
    let kept = |keeps: &dyn Fn(&Column) -> bool| filled.iter().copied().filter(|&at| keeps(&columns[at])).collect();
    let mut lists: Vec<Vec<usize>> = vec![
        // A piece's number may come again before each of its sides.
        kept(&|it| it.constant.is_none() && !it.counts),
        kept(&|it| it.constant.is_none()),
        kept(&|it| it.shared_with(varying) > 0.0 || it.constant.is_none()),
    ];
    // Among other words, a constant is no side.
    lists.extend((filled.len() <= 8).then_some(filled));
    lists.dedup();
    // Few columns go unexplained in anything that is worth a message.
    lists.retain(|list| list.len() <= 14 || !records.names.is_empty());
    let mut choices: Vec<Vec<Vec<usize>>> = named(columns).into_iter().collect();
    for (list, sides) in lists.iter().flat_map(|list| [4, 3, 6].map(|sides| (list, sides))) {
        choices.extend(list.windows(sides).rev().map(|run| run.iter().map(|&at| vec![at]).collect()));
        for run in list.windows(2 * sides).rev() {
            choices.push(run.chunks(2).map(<[usize]>::to_vec).collect());
            choices.push((0..sides).map(|side| vec![run[side], run[sides + side]]).collect());
        }
    }
    choices.into_iter().filter_map(|choice| Choice { records, columns, sides: &choice }.judged()).collect()
}

fn set(columns: impl Iterator<Item = usize>) -> u64 {
    columns.fold(0, |set, at| set | 1 << at)
}

/// The columns whose names are those of sides, however many each side has.
fn named(columns: &[Column]) -> Option<Vec<Vec<usize>>> {
    let bearings = bearings(&columns.iter().map(|column| &*column.name).collect::<Vec<_>>());
    let mut sides: Vec<Vec<usize>> = Vec::new();
    for at in (0..columns.len()).filter(|&at| bearings[at].is_some()) {
        match sides.iter_mut().find(|side| bearings[side[0]] == bearings[at]) {
            Some(side) => side.extend(columns[at].constant.is_none().then_some(at)),
            None => sides.push(vec![at]),
        }
    }
    sides.iter_mut().for_each(|side| side.sort_by_key(|&at| &columns[at].name));
    matches!(sides.len(), 3 | 4 | 6).then_some(sides)
}

struct Choice<'a> {
    records: &'a Records,
    columns: &'a [Column],
    sides: &'a [Vec<usize>],
}

impl Choice<'_> {
    fn judged(&self) -> Option<Sides> {
        let (count, sides, names) = (self.records.rows.len(), self.sides.len(), self.names());
        let is_named = Order::of_names(&names).is_some();
        let is_pair = self.sides[0].len() > 1;
        let is_spread = self.records.gaps.iter().skip(1).any(|gap| gap.mark >= Mark::Line && gap.depth.0 == 0);
        if count < 3 && (sides != 4 || is_spread && !is_named)
            || is_pair && !is_named && !self.has_halves() && self.binding() != Some(Ordering::Less)
        {
            return None;
        }
        if let Way::Cut(Grain::Packed(parts)) = self.records.way {
            let gaps = self.records.gaps.get(self.sides[0][0] + 1..=self.sides[sides - 1][0])?;
            (parts == sides && !is_pair && gaps.iter().all(|gap| gap.mark == Mark::None)).then_some(())?;
        }
        let mut traits = self.of_layout();
        traits.extend(self.of_other_columns(&names, is_named));
        traits.extend(self.of_labels(is_named));
        let is_series = names.windows(2).all(|pair| follows(&pair[0], &pair[1]));
        if !self.records.names.is_empty() && are_counted(&names) {
            traits.push(if is_series { Trait::SidesCounted } else { Trait::OddSide });
        }
        traits.extend(is_named.then_some(Trait::SidesNamed));
        traits.extend((is_pair && self.has_halves()).then_some(Trait::Halves));
        traits.extend((sides != 4).then_some(Trait::NotSquare));
        traits.extend((!makes_board(sides, count)).then_some(Trait::NoBoard));
        Some(Sides { columns: self.sides.to_vec(), names, traits })
    }

    /// From the header or the keys, or else from the constant words before each side, or after each.
    fn names(&self) -> Vec<String> {
        let word =
            |at: usize| self.columns[at].constant.as_deref().filter(|_| self.sides.iter().all(|it| !it.contains(&at)));
        let before = |side: &Vec<usize>| (0..side[0]).rev().map_while(word).collect::<Vec<_>>().join(" ");
        let after =
            |side: &Vec<usize>| (side[side.len() - 1] + 1..self.columns.len()).map_while(word).take(1).collect();
        let own = |side: &Vec<usize>| self.columns[side[0]].name.to_string();
        let by = |name: &dyn Fn(&Vec<usize>) -> String| self.sides.iter().map(name).collect::<Vec<_>>();
        [by(&own), by(&before), by(&after)]
            .into_iter()
            .find(|names| names.iter().all(|name| !name.is_empty()))
            .unwrap_or_default()
    }

    fn symbols(&self, columns: impl Iterator<Item = usize>) -> Vec<&str> {
        columns.flat_map(|at| &self.columns[at].sample).map(|value| &*value.0).collect()
    }

    fn has_halves(&self) -> bool {
        are_halves([0, 1].map(|part| self.symbols(self.sides.iter().filter_map(|side| side.get(part).copied()))))
    }

    /// The strongest gap from one column to a later one.
    fn gap(&self, from: usize, to: usize) -> Option<impl Ord> {
        self.records.gaps.get(from + 1..=to)?.iter().max().copied()
    }

    /// How the gap within a side of two words compares with that to the next side, if it is so for all.
    fn binding(&self) -> Option<Ordering> {
        let mut each = self.sides.windows(2).map(|it| match (&it[0][..], it[1][0]) {
            (&[first, last, ..], next) if last < next => Some(self.gap(first, last).cmp(&self.gap(last, next))),
            _ => None,
        });
        let first = each.next()?;
        first.filter(|_| each.all(|it| it == first))
    }

    fn of_layout(&self) -> Vec<Trait> {
        let between = |pair: &[Vec<usize>]| self.gap(pair[0][0], pair[1][0]);
        let is_uneven = self.sides.windows(2).any(|pair| between(pair) != between(self.sides));
        // The rarer a shape is, the more it needs a plain sign.
        let times = if self.sides.len() == 4 { 1 } else { 2 };
        let mut traits = match self.records.way {
            Way::Cut(Grain::Words) | Way::Drawn => Vec::new(),
            Way::Cut(Grain::Cells) | Way::Keys | Way::Sheet => vec![Trait::Roundabout],
            Way::Cut(Grain::Packed(_)) => vec![Trait::Packed; times],
            Way::Counted(Grain::Cells) => vec![Trait::Unbroken; times + usize::from(self.columns[0].fewest_words > 2)],
            Way::Counted(_) => vec![Trait::Unbroken; times],
        };
        traits.extend(is_uneven.then_some(Trait::Uneven));
        traits.extend(self.binding().is_some_and(Ordering::is_gt).then_some(Trait::Torn));
        traits
    }

    fn of_other_columns(&self, names: &[String], is_named: bool) -> Vec<Trait> {
        let (taken, count) = (set(self.sides.iter().flatten().copied()), self.records.rows.len());
        let is_series = names.len() > 1 && names.windows(2).all(|pair| follows(&pair[0], &pair[1]));
        let labels = self.symbols(self.sides.iter().flatten().copied());
        let ends_in_label = |name: &str| {
            name.rsplit_once(' ').is_some_and(|(_, last)| whole_number(last).is_none() && labels.contains(&last))
        };
        let role = |(at, column): (usize, &Column)| {
            let (name, is_kin) = (&*column.name, column.shared_with(taken) > 0.5);
            let is_number = whole_number(&column.sample[0].0).is_some();
            let continues = is_series && (follows(name, &names[0]) || follows(&names[names.len() - 1], name));
            let is_told_apart =
                is_named || is_series && !continues || names.iter().all(|it| it != name && *it == names[0]);
            let is_extra = !name.is_empty() && (is_told_apart || !is_kin && !continues || means(name, Meaning::Aside));
            match column.constant.as_deref() {
                Some("") => None,
                _ if is_named && bearing(name).is_some() && column.constant.is_none() => Some(Trait::Unexplained(at)),
                _ if is_extra && !column.counts => Some(Trait::Extra(at)),
                Some(_) if count > 2 && self.columns.iter().any(|it| it.constant.is_none()) => {
                    (is_kin || is_number).then_some(Trait::Constant)
                }
                _ if 2 * column.sample.iter().filter(|it| ends_in_label(&it.0)).count() > column.sample.len() => {
                    Some(Trait::Unexplained(at))
                }
                _ if column.counts || column.is_distinct && count > 1 && (!is_kin || is_number && count > 8) => {
                    Some(Trait::Name(at))
                }
                _ => Some(Trait::Unexplained(at)),
            }
        };
        self.columns.iter().enumerate().filter(|(at, _)| taken >> at & 1 == 0).filter_map(role).collect()
    }

    /// Sides that are named may have any labels, as long as they are no more than labels.
    fn of_labels(&self, is_named: bool) -> Vec<Trait> {
        let (count, mut traits) = (self.records.rows.len(), Vec::new());
        let mut is_repeated = true;
        for part in 0..self.sides[0].len() {
            let columns: Vec<usize> = self.sides.iter().filter_map(|side| side.get(part).copied()).collect();
            let share = |&at: &usize| self.columns[at].shared_with(set(columns.iter().copied()) & !(1 << at));
            let shares: Vec<f32> = columns.iter().map(share).collect();
            let is_telling = count > 4 && shares.iter().any(|&share| share >= 0.75);
            // A table of anything may pass for triangles or hexagons.
            let must_share = is_telling || count > 8 && self.sides.len() != 4;
            is_repeated &= 2.0 * shares.iter().sum::<f32>() >= shares.len() as f32;
            let varying = set(columns.iter().copied().filter(|&at| self.columns[at].constant.is_none()));
            let has_each_once = self.has_each_label_once(&columns);
            let most_words =
                |but: usize| columns.iter().filter(|&&at| at != but).map(|&at| self.columns[at].fewest_words).max();
            for (&at, share) in columns.iter().zip(shares) {
                let Column { constant, counts, fewest_words, name, cycles, .. } = &self.columns[at];
                let is_stuck = constant.is_some() && varying != 0 && self.columns[at].shared_with(varying) == 0.0;
                let is_longer = count > 2 && Some(*fewest_words) > most_words(at);
                let is_index =
                    *cycles && columns.iter().any(|&it| !self.columns[it].cycles) || means(name, Meaning::Aside);
                traits.extend(match () {
                    () if is_index || share == 0.0 && is_longer => Some(Trait::LoneSide(at)),
                    () if is_named => None,
                    () if is_stuck && has_each_once => Some(Trait::Constant),
                    () if share == 0.0 && must_share || is_stuck && count > 4 => Some(Trait::LoneSide(at)),
                    () if *counts && count > 4 || is_telling && share <= 0.25 => Some(Trait::OddSide),
                    () => (*counts || is_stuck).then_some(Trait::Constant),
                });
            }
        }
        let alternate = |first: usize| self.symbols(self.sides.iter().skip(first).step_by(2).map(|side| side[0]));
        let may_be_pairs = self.sides.len() == 6 || matches!(self.records.way, Way::Counted(_));
        let are_apart = may_be_pairs && self.sides[0].len() == 1 && are_halves([0, 1].map(alternate));
        traits.extend(are_apart.then_some(Trait::HalvesApart));
        traits.extend((!is_repeated && !is_named).then_some(Trait::Unrepeated));
        traits.extend((!is_named && self.is_prose()).then_some(Trait::Prose));
        traits
    }

    /// Whether each piece has every label once. Such pieces are often all listed from the same one.
    fn has_each_label_once(&self, columns: &[usize]) -> bool {
        let labels = |row: usize| columns.iter().map(|&at| &self.columns[at].sample[row].0).collect::<FxHashSet<_>>();
        labels(0).len() == columns.len() && (1..self.columns[0].sample.len()).all(|row| labels(row) == labels(0))
    }

    fn is_prose(&self) -> bool {
        let words: FxHashSet<&str> = self.symbols(self.sides.iter().flatten().copied()).into_iter().collect();
        let Way::Cut(Grain::Packed(_)) = self.records.way else {
            return words.iter().filter(|word| word.len() > 1 && means(word, Meaning::Prose)).count() > 1;
        };
        // Labels come again and again, and whole pieces seldom do.
        let rows = 0..self.columns[0].sample.len();
        let piece =
            |row: usize| self.sides.iter().map(|side| &*self.columns[side[0]].sample[row].0).collect::<Vec<_>>();
        let pieces: FxHashSet<Vec<&str>> = rows.clone().map(piece).collect();
        let is_word = |piece: &&Vec<&str>| means(&piece.concat(), Meaning::Prose);
        2 * pieces.len() <= rows.len() || pieces.iter().filter(is_word).count() > 1
    }
}
