//! Cuts a strip from under each side, for the network that compares them. Side k of card i has the number n i + k.

mod close_up;
mod comparison;
mod likeness;

use std::f32::consts::PI;

use glam::{Mat3, Vec2};

use crate::Card;
use crate::cards::judge::edges;
use crate::network::{log_softmax, mean};
use crate::outline::{Shape, rectangle};
use crate::photo::Photo;
use crate::raster::Raster;
use close_up::close_ups;
use likeness::{HEIGHT, Likeness, Strip, WIDTH};

/// The [`unsureness`] up to which sides are clear, and from which they are poor.
const CLEAR: f32 = 0.01;
const POOR: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Relation {
    Same,
    Joins,
}

impl Relation {
    /// The state of a pair in which this alone holds. In state 3 both do, and in state 0 neither.
    pub(crate) fn state(self) -> usize {
        1 + self as usize
    }
}

/// What a person has said of two sides. The first is the one that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
pub struct Answer {
    pub sides: [usize; 2],
    pub relation: Relation,
    pub holds: bool,
}

/// From the unit square to the plane of a side. A tab is turned about, to lie as its socket does.
fn window(shape: Shape, sign: i8) -> Mat3 {
    let depth = shape.inradius();
    let (half, top, bottom) = if sign == 0 { (0.3 + 0.4 * depth, -0.06, 1.06) } else { (0.62 * depth, -0.1, 0.9) };
    Mat3::from_angle(PI * f32::from(sign > 0))
        * rectangle(Vec2::new(-half, top * depth), Vec2::new(half, bottom * depth))
}

/// For each side: 1 for a tab, −1 for a socket, and 0 on all sides where the cards are printed.
pub fn signs(photos: &[Photo], cards: &[Card]) -> Vec<i8> {
    let edges: Vec<_> = cards.iter().flat_map(|card| edges(&photos[card.image], &card.outline)).collect();
    let has_tabs = edges.iter().map(|[plain, tab, socket]| tab.max(*socket) - plain).sum::<f32>() > 0.0;
    edges.iter().map(|[_, tab, socket]| i8::from(has_tabs) * if tab > socket { 1 } else { -1 }).collect()
}

/// What the network has seen of the sides, in one look or several.
pub struct Looks(Vec<Likeness>);

/// The mean entropy of the pairs.
fn unsureness(likeness: &Likeness) -> f32 {
    let pairs = likeness.odds(&[]).values;
    pairs.as_flattened().iter().map(|it| -it * it.exp()).sum::<f32>() / pairs.len() as f32
}

impl Looks {
    /// One look is enough at clear sides. At others it looks again in a mirror, and at poor ones more closely.
    pub fn new(photos: &[Photo], cards: &[Card], signs: &[i8]) -> Self {
        let shape = cards[0].outline.shape;
        let strips = |views: &[Mat3]| {
            let strip = |(side, (view, &sign)): (usize, (&Mat3, &i8))| {
                let card = side / shape.sides();
                Strip { pixels: photos[cards[card].image].straighten(view, WIDTH, HEIGHT), card, sign }
            };
            views.iter().zip(signs).enumerate().map(strip).collect::<Vec<_>>()
        };
        let look = |views: Vec<Mat3>| {
            let likeness = Likeness::new(&strips(&views));
            (unsureness(&likeness), likeness, views)
        };
        let places = cards.iter().flat_map(|it| (0..shape.sides()).map(|side| it.outline.view * shape.at_side(side)));
        let (mut unsure, mut first, mut views) =
            look(places.zip(signs).map(|(place, &sign)| place * window(shape, sign)).collect());
        if unsure > POOR && signs[0] == 0 {
            let close = look(views.iter().zip(close_ups(&strips(&views))).map(|(view, part)| *view * part).collect());
            if close.0 < unsure {
                (unsure, first, views) = close;
            }
        }
        let mirrored: Vec<_> = views.iter().map(|view| *view * rectangle(Vec2::X, Vec2::Y)).collect();
        Self([first].into_iter().chain((unsure > CLEAR).then(|| Likeness::new(&strips(&mirrored)))).collect())
    }

    /// For each pair, the logarithm of the probability that they are unrelated, alike, joining, and both.
    pub fn odds(&self, answers: &[Answer]) -> Raster<[f32; 4]> {
        let each: Vec<_> = self.0.iter().map(|it| it.odds(answers)).collect();
        let mut values = mean(each.iter().map(|it| it.values.as_flattened())).as_chunks().0.to_vec();
        values.iter_mut().for_each(|it: &mut [f32; 4]| log_softmax(it));
        Raster { values, ..each[0] }
    }
}
