//! The search for cards in one photo.

use glam::{Mat3, Vec2};

use super::judge::{Verdict, glance, study};
use super::lines::{Line, lines};
use super::polygons::polygons;
use super::table::{Table, USUAL_MISFIT};
use crate::outline::{Outline, Shape, rectangle};
use crate::photo::Photo;

/// The sizes that are tried differ by this factor. The judge reaches half way from one to the next.
const SIZE_STEP: f32 = 1.17;
/// An outline that is so many times a card's size may be taken for it.
const LOOSEST: f32 = 1.5;
/// The photo's own rim may hide the edge of a card, so it is a line of this strength.
const RIM: f32 = 0.45;
/// The log-odds at which an outline is worth a second look, and at which nothing else is sought in its place.
pub const POSSIBLE: f32 = -4.0;
pub const SURE: f32 = 4.0;
/// The log-odds that the best of a photo's other outlines reach.
pub const CHANCE: f32 = 2.0;
/// Cards do not overlap once they are shrunk to this share.
const CORE: f32 = 0.8;
/// Outlines whose corners are all this near, in spans, show the judge the same thing.
const SAME: f32 = 0.08;
/// The gaps, in sides, at which a card is sought beside another.
const GAPS: [f32; 2] = [0.03, 0.3];

pub struct Scene<'a> {
    photo: &'a Photo,
    lines: Vec<Line>,
}

fn are_same(one: &Outline, other: &Outline) -> bool {
    let near = SAME * one.size();
    one.shape == other.shape && one.centre().distance(other.centre()) < near && {
        let theirs = other.corners();
        one.corners().iter().all(|corner| theirs.iter().any(|it| it.distance(*corner) < near))
    }
}

/// The likeliest first, and none that overlaps a likelier one.
fn apart(mut verdicts: Vec<Verdict>) -> Vec<Verdict> {
    crate::sort_by_key(&mut verdicts, |it| -it.odds);
    let mut kept: Vec<Verdict> = Vec::new();
    for next in verdicts.into_iter().filter(|it| it.odds > POSSIBLE) {
        if !kept.iter().any(|it| it.outline.overlaps(&next.outline, CORE)) {
            kept.push(next);
        }
    }
    kept
}

/// About the area that these outlines are expected to cover with cards. The wedges of cards that touch can look like
/// smaller cards, and cover as much, so a large outline counts for a little more than its area.
pub fn merit(set: &[Verdict]) -> f32 {
    set.iter().map(|it| it.outline.size().powf(2.5) / (1.0 + (CHANCE - it.odds).exp())).sum()
}

/// The outlines of a set that are likelier cards than not, or its best.
fn likely(set: &[Verdict]) -> Vec<Outline> {
    set.iter().enumerate().filter(|(at, it)| *at == 0 || it.odds > 0.0).map(|(_, it)| it.outline).collect()
}

/// The whole photo as a card.
pub fn whole(photo: &Photo) -> Outline {
    Outline { shape: Shape::Square, view: rectangle(Vec2::ZERO, photo.size) * Mat3::from_translation(Vec2::splat(0.5)) }
}

impl<'a> Scene<'a> {
    /// Finds the lines in at most as many pixels as a square of this `side` has.
    pub fn new(photo: &'a Photo, side: f32) -> Self {
        let size = (photo.size * (side / photo.size.element_product().sqrt()).min(1.0)).round().max(Vec2::splat(3.0));
        let view = rectangle(Vec2::ZERO, photo.size);
        let found = lines(photo.straighten(&view, size.x as usize, size.y as usize));
        let mut scene = Self { photo, lines: found.iter().map(|it| it.map(|end| end * photo.size / size)).collect() };
        let rim = whole(photo).corners();
        scene.lines.extend((0..4).map(|side| Line { from: rim[side], to: rim[(side + 1) % 4], strength: RIM }));
        scene
    }

    /// The judge moves a rough outline nearer to a card, and then looks again.
    fn judged(&self, rough: &Outline) -> Verdict {
        let first = glance(self.photo, rough);
        if first.odds > POSSIBLE { glance(self.photo, &first.outline) } else { first }
    }

    /// Verdicts on the few best supported outlines of each shape, from the `largest` size down, the likeliest first. Cards
    /// hold no cards, so it ends soon after so many are `enough`, that are sure.
    pub fn samples(&self, shapes: &[Shape], mut smallest: f32, largest: f32, enough: usize) -> Vec<Verdict> {
        let (mut verdicts, mut size) = (Vec::<Verdict>::new(), largest);
        while size > smallest {
            for &shape in shapes {
                let most = if shape == Shape::Square { 5 } else { 2 };
                let rough = polygons(&self.lines, [Vec2::ZERO, self.photo.size], shape, size, most);
                verdicts.extend(rough.iter().map(|it| self.judged(it)).filter(|it| it.odds > POSSIBLE));
            }
            if apart(verdicts.clone()).iter().filter(|it| it.odds > SURE).count() >= enough {
                smallest = smallest.max(size / LOOSEST);
            }
            size /= SIZE_STEP;
        }
        crate::sort_by_key(&mut verdicts, |it| -it.odds);
        verdicts
    }

    /// The samples, in sets of one shape and about one size. The set with most merit is first.
    pub fn kinds(mut samples: Vec<Verdict>) -> Vec<Vec<Verdict>> {
        let mut kinds = Vec::new();
        while let Some(Verdict { outline: best, .. }) = samples.first().copied() {
            let is_like = |it: &mut Verdict| {
                it.outline.shape == best.shape && (it.outline.size() / best.size()).ln().abs() <= 1.3 * SIZE_STEP.ln()
            };
            kinds.push(apart(samples.extract_if(.., is_like).collect()));
        }
        crate::sort_by_key(&mut kinds, |it| -merit(it));
        kinds
    }

    /// Outlines of the size that this table has for a card, which the lines suggest.
    fn on_table(&self, table: &Table, shape: Shape, most: usize) -> Vec<Outline> {
        let lines: Vec<_> = self.lines.iter().map(|line| line.map(|end| table.place_of(end))).collect();
        let rim = whole(self.photo).corners().into_iter().map(|it| table.place_of(it).clamp_length_max(12.0));
        let field = rim.fold([Vec2::MAX, Vec2::MIN], |[min, max], it| [min.min(it), max.max(it)]);
        let found = polygons(&lines, field, shape, 1.0, most).into_iter();
        found.map(|it| Outline { shape, view: table.above.inverse() * it.view }).collect()
    }

    /// A card of another size or shape than its table asks for is less likely.
    fn weighed(table: &Table, verdict: &Verdict) -> Verdict {
        Verdict { odds: verdict.odds - (table.misfit(&verdict.outline) / (2.0 * USUAL_MISFIT)).powi(2), ..*verdict }
    }

    /// All cards that are like these: where lines of their size are, and beside those that have been found.
    pub fn completed(&self, first: &[Verdict], most: usize) -> Vec<Verdict> {
        let (mut verdicts, mut set, mut tried) = (first.to_vec(), first.to_vec(), Vec::<Outline>::new());
        while set.len() < 2 * most {
            let (cards, before) = (likely(&set), merit(&set));
            let table = Table::under(&cards);
            let shape = cards[0].shape;
            let beside = cards.iter().flat_map(|card| {
                let card = table.evened(card);
                (0..shape.sides()).flat_map(move |side| GAPS.map(|gap| card.across(side, gap)))
            });
            for rough in self.on_table(&table, shape, 16 + 2 * cards.len()).into_iter().chain(beside) {
                let is_in_view = rough.centre().clamp(Vec2::ZERO, self.photo.size) == rough.centre();
                let is_free = || !set.iter().any(|it| it.odds > SURE && it.outline.overlaps(&rough, CORE));
                if is_in_view && is_free() && !tried.iter().any(|it| are_same(it, &rough)) {
                    tried.push(rough);
                    verdicts.push(self.judged(&rough));
                    set =
                        apart(set.iter().copied().chain(verdicts.last().map(|it| Self::weighed(&table, it))).collect());
                }
            }
            set = apart(verdicts.iter().map(|it| Self::weighed(&table, it)).collect());
            if set.is_empty() || merit(&set) < before + 0.5 * merit(&[Verdict { outline: cards[0], odds: CHANCE }]) {
                break;
            }
        }
        set
    }

    /// The same cards after a close look, from where their table says they should be.
    pub fn studied(&self, set: &[Verdict]) -> Vec<Verdict> {
        if set.is_empty() {
            return Vec::new();
        }
        let table = Table::under(&likely(set));
        apart(set.iter().map(|it| Self::weighed(&table, &study(self.photo, &table.evened(&it.outline)))).collect())
    }
}
