//! The slant of the table. All cards are regular polygons of one size on one plane, so a few of them tell how it is
//! seen, and that tells what the others must look like.

use glam::{Mat3, Vec2, Vec3};

use crate::outline::{Outline, centre, project};

/// How far the corners of a card are usually from where they should be, in spans.
pub const USUAL_MISFIT: f32 = 0.03;

pub struct Table {
    /// From the photo to the table, on which a card's span is 1.
    pub above: Mat3,
}

impl Table {
    /// The regular polygon on the table that is nearest to these corners, and their mean square distance from it.
    fn fit(&self, outline: &Outline, corners: &[Vec2]) -> (Mat3, f32) {
        let corners: Vec<_> = corners.iter().map(|&corner| project(&self.above, corner)).collect();
        let pairs = || outline.shape.corners().zip(&corners);
        let turn = pairs().map(|(own, seen)| Vec2::new(own.dot(*seen), own.perp_dot(*seen))).sum::<Vec2>();
        let side = Vec2::splat(outline.shape.span().recip());
        let place = Mat3::from_scale_angle_translation(side, turn.to_angle(), centre(&corners));
        let squares = pairs().map(|(own, seen)| place.transform_point2(own).distance_squared(*seen));
        (place, squares.sum::<f32>() / corners.len() as f32)
    }

    /// The outline of a card of the right size and shape in this one's place.
    pub fn evened(&self, outline: &Outline) -> Outline {
        Outline { view: self.above.inverse() * self.fit(outline, &outline.corners()).0, ..*outline }
    }

    /// How far its corners are from those of a card of the right size and shape, in spans.
    pub fn misfit(&self, outline: &Outline) -> f32 {
        self.fit(outline, &outline.corners()).1.sqrt()
    }

    /// Towards the horizon the table has no end, and no card could be read there.
    pub fn place_of(&self, point: Vec2) -> Vec2 {
        let seen = self.above * point.extend(1.0);
        seen.truncate() / seen.z.max(0.5)
    }

    /// There must be a card.
    pub fn under(cards: &[Outline]) -> Self {
        let middle = centre(&cards.iter().map(Outline::centre).collect::<Vec<_>>());
        let size = cards.iter().map(Outline::size).sum::<f32>() / cards.len() as f32;
        let centred = Mat3::from_scale(Vec2::splat(1.0 / size)) * Mat3::from_translation(-middle);
        let table = |[scale, stretch, shear, tilt_x, tilt_y]: [f32; 5]| {
            let x = Vec3::new(1.0 + scale + stretch, shear, tilt_x / 3.0);
            let y = Vec3::new(shear, 1.0 + scale - stretch, tilt_y / 3.0);
            Self { above: Mat3::from_cols(x, y, Vec3::Z) * centred }
        };
        let corners: Vec<_> = cards.iter().map(Outline::corners).collect();
        let cost = |terms: [f32; 5]| {
            let table = table(terms);
            // With the logarithm, an outline that is no card pulls little.
            let each =
                cards.iter().zip(&corners).map(|(card, it)| (table.fit(card, it).1 / USUAL_MISFIT.powi(2)).ln_1p());
            // Where the cards say nothing, the photo was taken from above.
            each.sum::<f32>() + 4.0 * terms[1..].iter().map(|term| term * term).sum::<f32>()
        };
        let (mut best, mut step) = (([0.0; 5], cost([0.0; 5])), 0.04);
        while step > 0.002 {
            let before = best.1;
            for change in 0..10 {
                let mut terms = best.0;
                terms[change / 2] += [step, -step][change % 2];
                let cost = cost(terms);
                if cost < best.1 {
                    best = (terms, cost);
                }
            }
            if best.1 > before - 1e-3 {
                step /= 2.0;
            }
        }
        table(best.0)
    }
}
