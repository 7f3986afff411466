//! A card's outline in a photo: a regular polygon, seen in perspective.
//!
//! In its own plane a card has sides of 1 about the origin, with side 0 on top and y down. Its corners go clockwise, and
//! side k runs from corner k to the next.

use std::f32::consts::{PI, TAU};

use glam::{Mat3, Vec2};

/// Applies a homography.
pub fn project(view: &Mat3, point: Vec2) -> Vec2 {
    let seen = *view * point.extend(1.0);
    seen.truncate() / seen.z
}

/// The map from the unit square to this rectangle.
pub fn rectangle(min: Vec2, max: Vec2) -> Mat3 {
    Mat3::from_scale_angle_translation(max - min, 0.0, min)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Shape {
    Triangle = 3,
    Square = 4,
    Hexagon = 6,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Square, Self::Triangle, Self::Hexagon];

    pub fn sides(self) -> usize {
        self as usize
    }

    pub fn inradius(self) -> f32 {
        0.5 / (PI / self.sides() as f32).tan()
    }

    /// The side of a square that looks as large. Sizes and errors are measured in these.
    pub fn span(self) -> f32 {
        match self {
            Self::Triangle => 0.8,
            Self::Square => 1.0,
            Self::Hexagon => 1.75,
        }
    }

    /// A turn by so many sides.
    pub fn turn(self, sides: usize) -> Mat3 {
        Mat3::from_angle(sides as f32 * TAU / self.sides() as f32)
    }

    pub fn corners(self) -> impl Iterator<Item = Vec2> + Clone {
        (0..self.sides()).map(move |at| self.turn(at).transform_point2(Vec2::new(-0.5, -self.inradius())))
    }

    /// Onto the card from a side's own plane, where the origin is its middle and y points into the card.
    pub fn at_side(self, side: usize) -> Mat3 {
        self.turn(side) * Mat3::from_translation(Vec2::new(0.0, -self.inradius()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub shape: Shape,
    /// From the card's plane to the photo.
    pub view: Mat3,
}

pub fn centre(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// The homography that best takes each first point to its second. Three pairs give a map with no perspective.
pub fn homography(pairs: &[(Vec2, Vec2)]) -> Mat3 {
    let seen: Vec<_> = pairs.iter().map(|pair| pair.1).collect();
    let middle = centre(&seen);
    let size = seen.iter().map(|point| point.distance(middle)).sum::<f32>() / seen.len() as f32;
    // The normal equations of the direct linear transform, each with its right side.
    let mut equations = [[0.0_f64; 9]; 8];
    for (from, to) in pairs {
        let ([x, y], [u, v]) = (from.as_dvec2().to_array(), ((to - middle) / size).as_dvec2().to_array());
        for row in [[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u], [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]] {
            for (equation, factor) in equations.iter_mut().zip(row) {
                equation.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
            }
        }
    }
    equations[6][6] += 1e-7;
    equations[7][7] += 1e-7;
    for at in 0..8 {
        let pivot = equations[at].map(|term| term / equations[at][at]);
        equations = equations.map(|row| std::array::from_fn(|term| row[term] - row[at] * pivot[term]));
        equations[at] = pivot;
    }
    let [a, b, c, d, e, f, g, h] = equations.map(|row| row[8] as f32);
    rectangle(middle, middle + size) * Mat3::from_cols_array(&[a, d, g, b, e, h, c, f, 1.0])
}

/// Whether the corners go clockwise round a convex polygon, as those of any card do.
pub fn is_convex(corners: &[Vec2]) -> bool {
    let count = corners.len();
    let is_inside = |side: usize, at: usize| {
        let [from, to, point] = [side, side + 1, side + at].map(|index| corners[index % count]);
        (to - from).perp_dot(point - from) > 0.0
    };
    (0..count).all(|side| (2..count).all(|at| is_inside(side, at)))
}

impl Outline {
    /// Nothing, unless there are 3, 4 or 6 corners, clockwise round a convex polygon.
    pub fn through(corners: &[Vec2]) -> Option<Self> {
        let shape = Shape::ALL.into_iter().find(|shape| shape.sides() == corners.len() && is_convex(corners))?;
        Some(Self { shape, view: homography(&shape.corners().zip(corners.iter().copied()).collect::<Vec<_>>()) })
    }

    pub fn corners(&self) -> Vec<Vec2> {
        self.shape.corners().map(|corner| project(&self.view, corner)).collect()
    }

    pub fn centre(&self) -> Vec2 {
        project(&self.view, Vec2::ZERO)
    }

    /// Its span in pixels, at its middle.
    pub fn size(&self) -> f32 {
        self.shape.span() * (self.view.determinant() / self.view.z_axis.z.powi(3)).abs().sqrt()
    }

    /// The outline that this map of the card's plane makes of it.
    pub fn moved(&self, within: Mat3) -> Self {
        Self { view: self.view * within, ..*self }
    }

    /// The outline of a like card beside this side, `gap` sides away.
    pub fn across(&self, side: usize, gap: f32) -> Self {
        let beyond = Mat3::from_translation(Vec2::new(0.0, self.shape.inradius() + gap));
        self.moved(self.shape.at_side(side) * Mat3::from_angle(PI) * beyond)
    }

    /// Whether the two have anything in common once each is shrunk to this share of its size.
    pub fn overlaps(&self, other: &Self, share: f32) -> bool {
        if self.centre().distance(other.centre()) > share * (self.size() + other.size()) {
            return false;
        }
        let [one, other] = [self, other].map(|it| it.moved(Mat3::from_scale(Vec2::splat(share))).corners());
        let separates = |one: &[Vec2], other: &[Vec2]| {
            let mut sides = one.iter().zip(one.iter().cycle().skip(1));
            sides.any(|(from, to)| other.iter().all(|point| (to - from).perp_dot(point - from) < 0.0))
        };
        !separates(&one, &other) && !separates(&other, &one)
    }

    /// The same outline, whose side 0 is the one that is most nearly on top.
    pub fn upright(&self) -> Self {
        let turned = (0..self.shape.sides()).map(|turns| self.moved(self.shape.turn(turns)));
        crate::least(turned, |it| it.corners()[0].x - it.corners()[1].x).unwrap_or(*self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLANT: Mat3 = Mat3::from_cols_array(&[80.0, 10.0, 0.05, -20.0, 70.0, 0.1, 300.0, 200.0, 1.0]);

    #[test]
    fn an_outline_goes_through_the_corners_that_it_was_given() {
        for shape in Shape::ALL {
            let corners = Outline { shape, view: SLANT }.corners();
            let found = Outline::through(&corners).unwrap().corners();
            assert!(found.iter().zip(&corners).all(|(a, b)| a.distance(*b) < 0.01), "{shape:?}");
        }
    }

    #[test]
    fn an_outline_that_crosses_itself_or_runs_backwards_is_no_card() {
        let corners = Outline { shape: Shape::Hexagon, view: SLANT }.corners();
        let is_card =
            |order: &[usize]| Outline::through(&order.iter().map(|&at| corners[at]).collect::<Vec<_>>()).is_some();
        let orders: [&[usize]; 5] = [&[0, 1, 3, 4], &[0, 3, 1, 4], &[4, 2, 0], &[0, 2, 4, 0, 2, 4], &[0, 1, 2, 3, 4]];
        assert_eq!(orders.map(is_card), [true, false, false, false, false]);
    }

    #[test]
    fn a_neighbour_touches_and_does_not_overlap() {
        for shape in Shape::ALL {
            let card = Outline { shape, view: SLANT };
            let beside = card.across(1, 0.0);
            assert!(beside.corners()[0].distance(card.corners()[2]) < 0.01);
            assert_eq!([0.98, 1.02].map(|share| card.overlaps(&beside, share)), [false, true]);
        }
    }
}
