//! Pictures of the cards, for the page to show.

mod colours;

use glam::{Vec2, Vec4};

use crate::outline::{Outline, Shape, rectangle};
use crate::photo::Photo;
use crate::raster::{Raster, median, tone};
pub use colours::typical;

/// How far a card's picture reaches beyond its corners, in sides, to hold its tabs.
pub fn margin(shape: Shape, has_tabs: bool) -> f32 {
    0.8 * shape.inradius() * f32::from(has_tabs)
}

/// How far a point of the card's plane lies beyond each side, and along it.
fn beside(shape: Shape, point: Vec2) -> impl Iterator<Item = Vec2> {
    (0..shape.sides())
        .map(move |side| shape.turn(shape.sides() - side).transform_point2(point) + Vec2::Y * shape.inradius())
}

/// How much of each pixel has the piece's colour rather than the table's. Both are taken from near the corners.
fn silhouette(face: &Raster, shape: Shape, place: impl Fn(usize, usize) -> Vec2) -> Raster<f32> {
    let tones = face.map(|colour| tone(colour) * Vec4::new(0.5, 1.0, 1.0, 0.0));
    let near_corners = |depth: f32| {
        let pixels = (0..face.height).flat_map(|y| (0..face.width).map(move |x| (x, y)));
        let is_there = |it: Vec2| (0.3..0.38).contains(&it.x.abs()) && (it.y - depth).abs() < 0.025;
        median(pixels.filter(|&(x, y)| beside(shape, place(x, y)).any(is_there)).map(|at| tones[at]).collect())
    };
    let (piece, table) = (near_corners(0.05), near_corners(-0.09));
    let apart = piece.distance(table).max(0.05);
    tones.map(|tone| (2.0 - 3.0 * tone.distance(piece) / apart).clamp(0.0, 1.0))
}

/// A card from straight above, as RGBA of `size` pixels each way, in which all that is not the card is transparent.
/// `signs` says which of its sides have tabs and which sockets.
pub fn face(photo: &Photo, outline: &Outline, signs: &[i8], size: usize) -> Vec<u8> {
    let (shape, has_tabs) = (outline.shape, signs[0] != 0);
    let reach = shape.corners().map(|it| it.abs().max_element()).fold(0.0, f32::max) + margin(shape, has_tabs);
    let face = photo.straighten(&(outline.view * rectangle(Vec2::splat(-reach), Vec2::splat(reach))), size, size);
    let place = |x: usize, y: usize| ((Vec2::new(x as f32, y as f32) + 0.5) * 2.0 / size as f32 - 1.0) * reach;
    let silhouette = has_tabs.then(|| silhouette(&face, shape, place));
    let pixel = |x: usize, y: usize| {
        let nearest = crate::least(beside(shape, place(x, y)).zip(signs), |(it, _)| it.y);
        let (point, &sign) = nearest.expect("a card has sides");
        let is_at_tab = sign != 0 && point.x.abs() < 0.62 * shape.inradius() && (point.y > 0.0) == (sign < 0);
        let cover = match &silhouette {
            Some(silhouette) if is_at_tab => silhouette[(x, y)],
            _ => (point.y * size as f32 / (2.0 * reach) + 0.5).clamp(0.0, 1.0),
        };
        let colour = if cover > 0.0 { face[(x, y)].with_w(cover) } else { Vec4::ZERO };
        (colour * 255.0).to_array().map(|it| it as u8)
    };
    Raster::from_fn(size, size, pixel).values.into_flattened()
}
