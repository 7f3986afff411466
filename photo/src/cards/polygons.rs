//! Where lines roughly make regular polygons of a given size.
//!
//! For each direction there is a coarse map of how much of a side, with its middle there, the lines would cover. A
//! polygon's support is then one look-up for each side, so every place and angle can be tried.

use std::f32::consts::PI;

use glam::{Mat3, Vec2};

use super::lines::Line;
use crate::outline::{Outline, Shape};
use crate::raster::Raster;

/// In half a turn. The sides of all three shapes then fall on them.
const DIRECTIONS: usize = 30;
/// The cells of the maps in a card's span.
const CELLS: f32 = 14.0;
/// How far a line may stray from a side and still count a little: in cells, and in directions.
const ASIDE: f32 = 1.6;
const ASKEW: f32 = 1.5;
/// Shorter lines, in cells, are texture.
const SHORTEST: f32 = 1.8;
/// Polygons whose middles are in one block of so many cells each way count as one.
const BLOCK: usize = 4;

/// Adds a line, given in cells, to a map for sides of this length.
fn draw(line: &Line, side: f32, map: &mut Raster<f32>) {
    let (middle, length) = (line.from.midpoint(line.to), line.from.distance(line.to));
    let along = (line.to - line.from) / length;
    let is_steep = along.y.abs() > along.x.abs();
    let [middle, along, size] = [middle, along, map.size()].map(|it| if is_steep { Vec2::new(it.y, it.x) } else { it });
    let (reach, slope) = ((length + side) / 2.0, along.y / along.x);
    let (half, width) = (reach * along.x.abs(), ASIDE / along.x.abs());
    for x in (middle.x - half + 1.0) as usize..((middle.x + half + 1.0).min(size.x)) as usize {
        let offset = x as f32 - middle.x;
        let cover = (reach - (offset / along.x).abs()).min(length).min(side) * line.strength / side;
        let level = middle.y + slope * offset;
        for y in (level - width + 1.0) as usize..((level + width + 1.0).min(size.y)) as usize {
            map[if is_steep { (y, x) } else { (x, y) }] += cover * (1.0 - ((y as f32 - level) / width).powi(2));
        }
    }
}

fn covers(lines: impl Iterator<Item = Line>, size: Vec2, side: f32) -> Vec<Raster<f32>> {
    let mut maps = vec![Raster::filled(size.x as usize, size.y as usize, 0.0_f32); DIRECTIONS];
    for line in lines.filter(|line| line.from.distance_squared(line.to) > SHORTEST * SHORTEST) {
        let own = ((line.to - line.from).to_angle() / PI + 2.0) * DIRECTIONS as f32;
        for direction in (own - ASKEW + 1.0) as usize..=(own + ASKEW) as usize {
            let strength = line.strength * (1.0 - ((direction as f32 - own) / ASKEW).powi(2));
            draw(&Line { strength, ..line }, side, &mut maps[direction % DIRECTIONS]);
        }
    }
    // Wood grain gives many lines on two sides. With the root, one line on each side is worth more.
    for cover in maps.iter_mut().flat_map(|map| &mut map.values) {
        *cover = (*cover / (*cover + 1.0)).abs().sqrt();
    }
    maps
}

/// The `most` best supported outlines of this span, of those that lie between `min` and `max`.
pub fn polygons(lines: &[Line], [min, max]: [Vec2; 2], shape: Shape, span: f32, most: usize) -> Vec<Outline> {
    let (cell, side) = (span / CELLS, CELLS / shape.span());
    // Sides on the very rim must be on the maps.
    let (origin, size) = (min - 2.0 * cell, (max - min) / cell + 5.0);
    let maps = covers(lines.iter().map(|line| line.map(|end| (end - origin) / cell)), size, side);
    let (width, height) = (maps[0].width, maps[0].height);
    let between = 2 * DIRECTIONS / shape.sides();
    let view_at =
        |angle: usize| Mat3::from_angle(angle as f32 * PI / DIRECTIONS as f32) * Mat3::from_scale(Vec2::splat(side));

    let mut best = Raster::filled(width / BLOCK + 1, height / BLOCK + 1, (0.0, 0, 0, 0));
    for angle in 0..between {
        let middle = |at| (view_at(angle) * shape.at_side(at)).transform_point2(Vec2::ZERO).round().as_ivec2();
        let middles: Vec<_> = (0..shape.sides()).map(middle).collect();
        let margin = middles.iter().fold(glam::IVec2::ZERO, |most, it| most.max(it.abs())).as_usizevec2();
        let mut supports = vec![0.0; width.saturating_sub(2 * margin.x)];
        for y in (margin.y..height.saturating_sub(margin.y)).filter(|_| width > 2 * margin.x) {
            supports.fill(0.0);
            for (at, middle) in middles.iter().enumerate() {
                let row = maps[(angle + at * between) % DIRECTIONS].row(y.wrapping_add_signed(middle.y as isize));
                crate::network::add(&mut supports, &row[margin.x.wrapping_add_signed(middle.x as isize)..]);
            }
            for (x, &support) in (margin.x..).zip(&supports) {
                let best = &mut best[(x / BLOCK, y / BLOCK)];
                if support > best.0 {
                    *best = (support, x, y, angle);
                }
            }
        }
    }
    best.values.retain(|it| it.0 > 0.0);
    crate::sort_by_key(&mut best.values, |it| -it.0);
    let mut kept: Vec<Outline> = Vec::new();
    for (_, x, y, angle) in best.values {
        let middle = origin + cell * Vec2::new(x as f32, y as f32);
        if kept.len() == most {
            break;
        } else if kept.iter().all(|other| other.centre().distance(middle) > cell * BLOCK as f32) {
            let view = Mat3::from_scale_angle_translation(Vec2::splat(cell), 0.0, middle) * view_at(angle);
            kept.push(Outline { shape, view });
        }
    }
    kept
}
