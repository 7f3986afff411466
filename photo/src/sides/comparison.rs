//! The products of every two sides' descriptions, in several ways, and the cosines and distances that follow from them.

use glam::Vec4;

use crate::network::{Layer, Tensor, add, mean};

/// The channels of one way to compare.
const IN_WAY: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Places {
    All,
    /// All, with the small shift that suits the pair best.
    Near,
    Whole,
    /// The quarter nearest the seam, against the other side's mirror image.
    Seam,
}

/// Each channel is a way.
pub struct Comparison {
    products: Tensor,
    /// Of each side.
    squares: Tensor,
}

/// How far a place is from a strip's axis and from its seam, from 0 to 1.
pub fn place(x: usize, y: usize, width: usize, height: usize) -> (f32, f32) {
    (((2 * x + 1) as f32 / width as f32 - 1.0).abs(), (y as f32 + 0.5) / height as f32)
}

/// Each way has its own channels and its own soft window, so that it can leave out the neighbours' pictures.
fn ways(features: &[Tensor], places: Places, channels: &Layer, windows: &Layer) -> Vec<Tensor> {
    let (width, height) = (features[0].width, features[0].height);
    let rows = if places == Places::Seam { height / 4 } else { height };
    let mut windows = windows.apply(&Tensor::from_fn(width, rows, |x, y, values| {
        let (aside, down) = place(x, y, width, height);
        values.extend([aside, down, down * down]);
    }));
    windows.values.iter_mut().for_each(|it| *it = 1.0 / (1.0 + (-5.0 * *it).exp()));
    let seen = |features: &Tensor| {
        let mut seen = channels.apply(&Tensor::from_fn(width, rows, |x, y, values| values.extend(features.at(x, y))));
        for (way, window) in seen.values.chunks_exact_mut(IN_WAY).zip(&windows.values) {
            way.iter_mut().for_each(|it| *it *= window);
        }
        if places == Places::Whole { Tensor::from_fn(1, 1, |_, _, it| it.extend(mean(seen.places()))) } else { seen }
    };
    features.iter().map(seen).collect()
}

/// For each way, the sum over the places of `one` of its product with the place of `other` that `there` names.
fn products(one: &Tensor, other: &Tensor, there: impl Fn(usize, usize) -> (usize, usize)) -> Vec<f32> {
    let mut sums = vec![Vec4::ZERO; one.channels / IN_WAY];
    for (at, own) in one.places().enumerate() {
        let (x, y) = there(at % one.width, at / one.width);
        if x < other.width && y < other.height {
            let ways = own.as_chunks::<IN_WAY>().0.iter().zip(other.at(x, y).as_chunks::<IN_WAY>().0);
            for (sum, (a, b)) in sums.iter_mut().zip(ways) {
                *sum +=
                    Vec4::from_slice(a) * Vec4::from_slice(b) + Vec4::from_slice(&a[4..]) * Vec4::from_slice(&b[4..]);
            }
        }
    }
    sums.iter().map(|sum| sum.element_sum()).collect()
}

/// The same for a and b as for b and a, so each is worked out once.
fn symmetric(count: usize, of: impl Fn(usize, usize) -> Vec<f32>) -> Tensor {
    Tensor::from_fn(count, count, |a, b, values| match a < b {
        true => {
            let ways = values.len() / (b * count + a);
            values.extend_from_within((a * count + b) * ways..(a * count + b + 1) * ways);
        }
        false => values.extend(of(a, b)),
    })
}

impl Comparison {
    pub fn new(features: &[Tensor], places: Places, channels: &Layer, windows: &Layer) -> Self {
        let mut sides = ways(features, places, channels, windows);
        let usual: Vec<_> = mean(sides.iter().map(|it| &it.values[..])).iter().map(|it| -it).collect();
        sides.iter_mut().for_each(|it| add(&mut it.values, &usual));
        let shifted = |a: usize, b: usize, [across, down]: [isize; 2]| {
            products(&sides[a], &sides[b], |x, y| (x.wrapping_add_signed(across), y.wrapping_add_signed(down)))
        };
        let best = |one: Vec<f32>, other: Vec<f32>| one.iter().zip(other).map(|(a, b)| a.max(b)).collect();
        let pair = |a: usize, b: usize| match places {
            Places::All | Places::Whole => shifted(a, b, [0, 0]),
            Places::Near => (0..9).map(|at| shifted(a, b, [at % 3 - 1, at / 3 - 1])).reduce(best).unwrap_or_default(),
            Places::Seam => products(&sides[a], &sides[b], |x, y| (sides[a].width - 1 - x, y)),
        };
        let squares = Tensor::from_fn(1, sides.len(), |_, side, values| values.extend(shifted(side, side, [0, 0])));
        Self { products: symmetric(sides.len(), pair), squares }
    }

    /// With the ways of them all.
    pub fn joined(parts: &[Self]) -> Self {
        let all = |of: fn(&Self) -> &Tensor| {
            let Tensor { width, height, .. } = *of(&parts[0]);
            Tensor::from_fn(width, height, |x, y, values| parts.iter().for_each(|it| values.extend(of(it).at(x, y))))
        };
        Self { products: all(|it| &it.products), squares: all(|it| &it.squares) }
    }

    /// As if the mean of its kin had been taken from each side. `kin` has a row of weights for each.
    pub fn among(&self, kin: &[f32]) -> Self {
        let count = self.products.width;
        // Once for the first side of a pair, and once for the second.
        let turned = |products: &Tensor| {
            Tensor::from_fn(count, count, |a, b, values| {
                let (weights, start) = (&kin[a * count..][..count], values.len());
                let total: f32 = weights.iter().sum();
                values.extend(products.at(b, a));
                for (other, weight) in weights.iter().map(|it| it / total).enumerate() {
                    values[start..].iter_mut().zip(products.at(b, other)).for_each(|(sum, it)| *sum -= weight * it);
                }
            })
        };
        let (products, usual) = (turned(&turned(&self.products)), mean(self.squares.places()));
        let squares = Tensor::from_fn(1, count, |_, side, values| {
            values.extend(products.at(side, side).iter().zip(&usual).map(|(own, usual)| own.max(0.0) + 0.02 * usual));
        });
        Self { products, squares }
    }

    /// For each pair, the cosine of the two in each way, and then their distance in each.
    pub fn measures(&self) -> Tensor {
        let usual: Vec<_> = mean(self.squares.places()).iter().map(|it| it + 1e-6).collect();
        Tensor::from_fn(self.products.width, self.products.height, |a, b, values| {
            let (products, a, b) = (self.products.at(a, b), self.squares.at(0, a), self.squares.at(0, b));
            let lengths = |way: usize| ((a[way] + 0.05 * usual[way]) * (b[way] + 0.05 * usual[way])).sqrt();
            let distance = |way: usize| (a[way] + b[way] - 2.0 * products[way]).max(0.0);
            values.extend((0..usual.len()).map(|way| 2.0 * (products[way] / lengths(way)).clamp(-1.0, 1.0)));
            values.extend((0..usual.len()).map(|way| (distance(way) / usual[way] + 0.05).ln()));
        })
    }
}
