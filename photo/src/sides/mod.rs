//! Cuts a strip from under each side, for the network that compares them. Side k of card i has the number n i + k.

mod comparison;
mod likeness;

use std::f32::consts::PI;

use glam::{Mat3, Vec2};

use crate::Card;
use crate::cards::judge::edges;
use crate::outline::{Shape, rectangle};
use crate::photo::Photo;
pub use likeness::Likeness;
use likeness::{HEIGHT, Strip, WIDTH};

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

pub fn likeness(photos: &[Photo], cards: &[Card], signs: &[i8]) -> Likeness {
    let strip = |(side, &sign): (usize, &i8)| {
        let shape = cards[0].outline.shape;
        let card = side / shape.sides();
        let view = cards[card].outline.view * shape.at_side(side % shape.sides()) * window(shape, sign);
        Strip { pixels: photos[cards[card].image].straighten(&view, WIDTH, HEIGHT), card, sign }
    };
    Likeness::new(&signs.iter().enumerate().map(strip).collect::<Vec<_>>())
}
