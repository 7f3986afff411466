//! Which sums are worth a search, and why the others are not, in arithmetic that a player can check.

use super::stock::{self, Bag, NUMBERS, Stock};
use crate::dominoes::Layout;
use crate::dominoes::setup::Setup;
use crate::words::{counted, listed};

/// What counting pips says about a puzzle.
pub(super) struct Arithmetic<'a> {
    setup: &'a Setup,
    ends: Bag,
    spares: usize,
    /// How many lines cover the figure between them: a frame's sides, or a square's rows.
    lines: i64,
    /// The fewest and the most pips that the dominoes in the figure can have.
    pips: [i64; 2],
    /// The fewest and the most that a frame's corners can have, which count twice.
    corners: [i64; 2],
}

const EXTREMES: [&str; 2] = ["at least", "at most"];

impl<'a> Arithmetic<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let (figure, ends, totals) = (setup.figure, stock::ends(&setup.dominoes), Stock::new(&setup.dominoes).totals);
        let pips = [totals.least(figure.needs()), totals.most(figure.needs())].map(i64::from);
        let each = |end: fn(u8, u8) -> u8| setup.dominoes.iter().map(|&[a, b]| end(a, b)).collect::<Bag>();
        let (lines, corners) = match (figure.layout, figure.size) {
            (Layout::Square, size) => (size as i64, [0; 2]),
            (Layout::Frame, 2) => (4, pips),
            // No domino covers two corners.
            (Layout::Frame, _) => (4, [each(u8::min).least(4), each(u8::max).most(4)].map(i64::from)),
        };
        Self { setup, ends, spares: setup.dominoes.len() - figure.needs(), lines, pips, corners }
    }

    /// The sums that cannot be ruled out, likeliest first, or why there is none.
    pub fn sums(&self) -> Result<Vec<i32>, String> {
        if let Some(reason) = self.broken_chain() {
            return Err(reason);
        }
        let [least, most] = [0, 1].map(|end| self.pips[end] + self.corners[end]);
        let (lowest, highest) = ((least + self.lines - 1) / self.lines, most / self.lines);
        let (lowest, highest) = match self.setup.sum.map(i64::from) {
            Some(sum) if sum < lowest => return Err(self.out_of_reach(sum, 0)),
            Some(sum) if sum > highest => return Err(self.out_of_reach(sum, 1)),
            Some(sum) => (sum as i32, sum as i32),
            None if lowest > highest => return Err(self.indivisible(least, most)),
            None => (lowest as i32, highest as i32),
        };
        let middle = (lowest + highest) / 2;
        let outward = (0..=highest - lowest).map(|step| middle + if step % 2 == 1 { step / 2 + 1 } else { -step / 2 });
        let sums: Vec<i32> = outward.filter(|&sum| self.objection(sum).is_none()).collect();
        match self.objection(middle) {
            Some(objection) if sums.is_empty() && self.setup.sum.is_some() => Err(objection),
            Some(objection) if sums.is_empty() && lowest == highest => {
                Err(format!("{} So the sum would have to be {lowest}. {objection}", self.together(least, most)))
            }
            Some(objection) if sums.is_empty() => Err(format!(
                "{} So the sum would be from {lowest} to {highest}, and each of those fails. Take {middle}. {objection}",
                self.together(least, most)
            )),
            _ => Ok(sums),
        }
    }

    /// Why there is no solution, when a search has shown it.
    pub fn exhausted(&self) -> String {
        let Setup { figure, sum, matched, .. } = *self.setup;
        let lines = if figure.layout == Layout::Frame { "side" } else { "row, column and diagonal" };
        let rule = if matched { " with touching ends alike" } else { "" };
        let wanted = sum.map_or("the same sum".to_owned(), |sum| format!("a sum of {sum}"));
        let verdict =
            format!("Every way to lay the dominoes{rule} has been tried, and none gives each {lines} {wanted}.");
        match sum {
            Some(sum) if figure.layout == Layout::Frame && self.spares == 0 => {
                let (pips, corners) = (self.pips[0], 4 * i64::from(sum) - self.pips[0]);
                format!(
                    "The dominoes have {pips} pips, so the corners, which count twice, would need 4 × {sum} − {pips} = {corners}. {verdict}"
                )
            }
            _ => verdict,
        }
    }

    fn lines_name(&self) -> String {
        format!("{} {}", self.lines, if self.setup.figure.layout == Layout::Frame { "sides" } else { "rows" })
    }

    fn together(&self, least: i64, most: i64) -> String {
        let pips = if least == most { least.to_string() } else { format!("from {least} to {most}") };
        let corners = if self.setup.figure.layout == Layout::Frame { ", with the corners counted twice" } else { "" };
        format!("The {} have {pips} pips between them{corners}.", self.lines_name())
    }

    fn indivisible(&self, least: i64, most: i64) -> String {
        let (lines, below) = (self.lines, least / self.lines);
        let (under, over) = (lines * below, lines * (below + 1));
        format!(
            "{} That cannot be shared equally: {lines} × {below} = {under} is too few, and {lines} × {} = {over} is too many.",
            self.together(least, most),
            below + 1
        )
    }

    /// `end` is 0 for a sum that is too low, and 1 for one that is too high.
    fn out_of_reach(&self, sum: i64, end: usize) -> String {
        let (figure, lines, pips, corners) = (self.setup.figure, self.lines, self.pips[end], self.corners[end]);
        let asked = format!("{} of {sum} make {lines} × {sum} = {} pips.", self.lines_name(), lines * sum);
        let dominoes = match self.spares {
            0 => format!("the dominoes have {pips}"),
            _ => format!(
                "even the {} {} dominoes have {}{pips}",
                figure.needs(),
                ["lightest", "heaviest"][end],
                ["", "only "][end]
            ),
        };
        match figure.layout {
            Layout::Square => format!("{asked} But {dominoes}."),
            Layout::Frame => {
                let extreme = EXTREMES[end];
                format!(
                    "{asked} But {dominoes}, and the four corners, which count twice, add {extreme} {corners}: that is {extreme} {}.",
                    pips + corners
                )
            }
        }
    }

    /// What speaks against a sum that the pips in all would allow.
    fn objection(&self, sum: i32) -> Option<String> {
        let (size, [lowest, highest]) = (self.setup.figure.size, self.ends.span());
        if self.setup.matched && size % 2 == 0 && sum % 2 == 1 {
            return Some(format!(
                "When the size is even, two of the sides are made of pairs of touching ends. Those match, so the sum is even, and {sum} is odd."
            ));
        }
        let numbers = || (lowest..=highest).filter(|&number| self.ends.count(number as u8) > 0);
        let base = size as i32 * lowest;
        let step = (2..=highest - lowest).rev().find(|step| numbers().all(|number| (number - lowest) % step == 0));
        if let Some(step) = step.filter(|step| (sum - base) % step != 0) {
            let below = sum - (sum - base).rem_euclid(step);
            return Some(format!(
                "The ends show only {}, so a line's sum goes up in steps of {step}: from {below} to {}, past {sum}.",
                listed(numbers()),
                below + step
            ));
        }
        let (least, most) = (highest + self.ends.least(size - 1), lowest + self.ends.most(size - 1));
        let (number, end, reached) = if sum < least { (highest, 0, least) } else { (lowest, 1, most) };
        (self.spares == 0 && !(least..=most).contains(&sum)).then(|| {
            let others = ["lowest", "highest"][end];
            format!("A line must hold the {number}. Even with the {others} ends beside it, that line has {} {reached} pips, not {sum}.", EXTREMES[end])
        })
    }

    /// Why the dominoes make no closed chain of the frame's length, whatever the sums.
    fn broken_chain(&self) -> Option<String> {
        if !self.setup.matched {
            return None;
        }
        let odd: Vec<u8> = (0..NUMBERS as u8).filter(|&number| self.ends.count(number) % 2 == 1).collect();
        if odd.len() > 2 * self.spares {
            let spares = match self.spares {
                0 => String::new(),
                spares => format!(" Leaving out {} mends {} of them at most.", counted(spares, "spare"), 2 * spares),
            };
            return Some(format!(
                "Matching ends come in pairs, but each of {} is on an odd number of ends.{spares}",
                listed(odd)
            ));
        }
        let mut groups: [u8; NUMBERS] = std::array::from_fn(|number| number as u8);
        for &[a, b] in &self.setup.dominoes {
            let (from, to) = (groups[usize::from(a)], groups[usize::from(b)]);
            groups = groups.map(|group| if group == from { to } else { group });
        }
        let members: Bag = self.setup.dominoes.iter().map(|ends| groups[usize::from(ends[0])]).collect();
        let largest = groups.into_iter().max_by_key(|&group| members.count(group))?;
        let (count, needs) = (members.count(largest), self.setup.figure.needs());
        (count < needs).then(|| {
            let numbers = listed((0..NUMBERS).filter(|&number| groups[number] == largest));
            format!("The dominoes fall into groups that share no number. The largest, which shows {numbers}, has {count} of the {needs} that the frame needs.")
        })
    }
}
