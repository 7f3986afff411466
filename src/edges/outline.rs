//! The outline of a piece, which the screen, the printed sheet and the cut file all share.
//!
//! A piece is a square about the origin, [`SIDE`] units wide, with y pointing down as in SVG. Each
//! side is straight, or has a tab or a socket in its middle. A socket is its tab's very profile
//! mirrored in the side, and every profile is mirror-symmetric, so a tab fits its socket exactly,
//! face up or face down. Coordinates are whole numbers: the same on every machine, and fine enough,
//! at a twentieth of a millimetre on a 50 mm piece.

pub(crate) mod kerf;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt;

use kerf::Vector;
pub(crate) use shapes::{SHAPES, Shape};

/// The width of a piece, without its tabs.
pub(crate) const SIDE: i32 = 1000;

type Point = (i32, i32);

/// One stretch of a path, from wherever the last one ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
}

impl Step {
    fn end(self) -> Point {
        match self {
            Step::Line(end) | Step::Curve(_, _, end) => end,
        }
    }

    fn map(self, place: impl Fn(Point) -> Point) -> Step {
        match self {
            Step::Line(end) => Step::Line(place(end)),
            Step::Curve(first, second, end) => Step::Curve(place(first), place(second), place(end)),
        }
    }

    /// The same stretch, run backwards to the `start` that it had.
    fn back_to(self, start: Point) -> Step {
        match self {
            Step::Line(_) => Step::Line(start),
            Step::Curve(first, second, _) => Step::Curve(second, first, start),
        }
    }
}

/// How one side of a piece is cut.
#[derive(Clone, Copy)]
pub(crate) enum Cut {
    Straight,
    Tab(&'static Shape),
    Socket(&'static Shape),
}

/// A closed path, clockwise from the top left corner. It displays as SVG path data.
pub(crate) struct Outline {
    steps: Vec<Step>,
}

const HALF: i32 = SIDE / 2;
/// The straight stretches that stand for one curve. They stray from it by under 0.01 mm on a 50 mm piece.
const CHORDS: u32 = 20;
const START: Point = (-HALF, -HALF);

impl Outline {
    /// The piece with these cuts on its top, right, bottom and left sides.
    pub(crate) fn new(cuts: [Cut; 4]) -> Outline {
        let mut steps = Vec::new();
        for (turns, cut) in cuts.into_iter().enumerate() {
            let (profile, outward) = match cut {
                Cut::Straight => (Vec::new(), 0),
                Cut::Tab(shape) => (shape.profile(), 1),
                Cut::Socket(shape) => (shape.profile(), -1),
            };
            let place = |(along, out): Point| turned((along, -HALF - outward * out), turns);
            let to_corner = Step::Line((HALF, 0));
            steps.extend(profile.into_iter().chain([to_corner]).map(|step| step.map(place)));
        }
        Outline { steps }
    }

    /// The corners of a polygon that follows the outline, from the top left one.
    pub(crate) fn polygon(&self) -> Vec<Vector> {
        let vector = |(x, y): Point| [f64::from(x), f64::from(y)];
        let mut points = vec![vector(START)];
        for &step in &self.steps {
            if let Step::Curve(first, second, end) = step {
                let controls = [points[points.len() - 1], vector(first), vector(second), vector(end)];
                points.extend((1..CHORDS).map(|chord| on_curve(controls, f64::from(chord) / f64::from(CHORDS))));
            }
            points.push(vector(step.end()));
        }
        points.pop();
        points
    }
}

/// The point at `share` of the way along a cubic Bézier curve.
fn on_curve(controls: [Vector; 4], share: f64) -> Vector {
    let rest = 1.0 - share;
    let weights = [rest * rest * rest, 3.0 * rest * rest * share, 3.0 * rest * share * share, share * share * share];
    controls.into_iter().zip(weights).fold([0.0; 2], |sum, (control, weight)| kerf::along(sum, control, weight))
}

/// A point after so many quarter turns clockwise about the centre.
fn turned(point: Point, turns: usize) -> Point {
    (0..turns).fold(point, |(x, y), _| (-y, x))
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{} {}", START.0, START.1)?;
        for step in &self.steps {
            match step {
                Step::Line((x, y)) => write!(f, "L{x} {y}")?,
                Step::Curve((ax, ay), (bx, by), (x, y)) => write!(f, "C{ax} {ay} {bx} {by} {x} {y}")?,
            }
        }
        f.write_str("Z")
    }
}
