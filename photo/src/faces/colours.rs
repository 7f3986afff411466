//! A colour for each label, with which a drawing can stand in for the photo.

use glam::{Vec2, Vec4};

use crate::outline::rectangle;
use crate::photo::Photo;
use crate::raster::Colour;
use crate::{Card, Label, least};

/// Colours that are closer than this count as one.
const ALIKE: f32 = 0.2;
/// A colour with less than this share of all the sides gains little by being rarer still.
const RARE: f32 = 0.05;

fn share_like(colour: Colour, among: &[Colour]) -> f32 {
    among.iter().filter(|other| other.distance_squared(colour) < ALIKE * ALIKE).count() as f32 / among.len() as f32
}

/// At most about `most`, evenly spread.
fn thinned(colours: Vec<Colour>, most: usize) -> Vec<Colour> {
    colours.iter().copied().step_by((colours.len() / most) | 1).collect()
}

/// For each side: the colour that is common under the sides of its label, and rare under the others.
pub fn typical(photos: &[Photo], cards: &[Card], labels: &[Label], has_tabs: bool) -> Vec<[u8; 3]> {
    let under = |side: usize| {
        let shape = cards[0].outline.shape;
        let Card { image, outline } = cards[side / shape.sides()];
        // A socket shows the table, so a piece's own colour is taken from beside it.
        let (left, right, depth) = if has_tabs { (-0.4, -0.3, 0.4) } else { (-0.17, 0.17, 0.7) };
        let window = rectangle(Vec2::new(left, 0.03), Vec2::new(right, depth * shape.inradius()));
        photos[image].straighten(&(outline.view * shape.at_side(side % shape.sides()) * window), 11, 9).values
    };
    let samples: Vec<_> = (0..labels.len()).map(under).collect();
    let all = thinned(samples.concat(), 300);
    let of_label = |label: Label| {
        let own = samples.iter().zip(labels).filter(|(_, other)| **other == label);
        let own = thinned(own.flat_map(|(samples, _)| samples.iter().copied()).collect(), 100);
        let merit = |&colour: &Colour| {
            let vividness = colour.truncate().max_element() - colour.truncate().min_element();
            share_like(colour, &own) / (share_like(colour, &all) + RARE) * (0.4 + vividness)
        };
        let best = least(own.iter().copied(), |colour| -merit(colour)).unwrap_or(Vec4::ZERO) * 255.0;
        [best.x as u8, best.y as u8, best.z as u8]
    };
    let mut colours = Vec::new();
    for (side, &label) in labels.iter().enumerate() {
        let earlier = labels[..side].iter().position(|&other| other == label);
        colours.push(earlier.map_or_else(|| of_label(label), |earlier| colours[earlier]));
    }
    colours
}
