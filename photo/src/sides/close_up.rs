//! A closer look at each side, for small symbols that are loosely placed.
//!
//! A symbol is where the colour changes along the strip, which it does not at the card's own edge.

use glam::{Mat3, Vec2};

use super::likeness::{HEIGHT, Strip, WIDTH};
use crate::network::mean;
use crate::outline::rectangle;

/// A close-up is this share of its strip, and has the symbol where a strip usually has one.
const SHARE: f32 = 0.5;
const USUAL: Vec2 = Vec2::new(0.5, 0.35);
/// The radius, in pixels, over which changes count as one symbol.
const REACH: f32 = 4.3;

/// Goes from a place to the middle of the changes round it, a few times.
fn settled(changes: &[f32], start: Vec2) -> Vec2 {
    let step = |from: Vec2, _| {
        let (mut sum, mut total) = (1e-3 * from, 1e-3);
        for (at, change) in changes.iter().enumerate() {
            let place = Vec2::new((at % WIDTH) as f32 + 1.0, (at / WIDTH) as f32 + 0.5);
            let weight = change * (-0.5 * place.distance_squared(from) / (REACH * REACH)).exp();
            (sum, total) = (sum + weight * place, total + weight);
        }
        sum / total
    };
    (0..5).fold(start, step)
}

/// For each strip, the map from the unit square to the part of it that has its symbol.
pub fn close_ups(strips: &[Strip]) -> Vec<Mat3> {
    let changes = |Strip { pixels, .. }: &Strip| {
        let change = |x: usize, y| (pixels[((x + 1).min(WIDTH - 1), y)] - pixels[(x, y)]).abs().element_sum().powi(2);
        (0..WIDTH * HEIGHT).map(|at| change(at % WIDTH, at / WIDTH)).collect::<Vec<_>>()
    };
    let (changes, size): (Vec<_>, _) = (strips.iter().map(changes).collect(), Vec2::new(WIDTH as f32, HEIGHT as f32));
    let shared = settled(&mean(changes.iter().map(Vec::as_slice)), USUAL * size);
    let corners = changes.iter().map(|it| settled(it, shared) / size - SHARE * USUAL);
    corners.map(|corner| rectangle(corner, corner + SHARE)).collect()
}
