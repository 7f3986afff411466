//! The network that compares sides. `lab/training/likeness.py` is the same network, for training.
//!
//! Convolutions describe the strip under each side. Every channel is measured against the other sides of the puzzle, so
//! what they all share counts for nothing. The descriptions are compared in several ways: place by place, as a whole, and
//! mirrored along the seam. They are compared again without what each shares with its likely kin, which leaves what tells
//! a head from a tail. Then, in three rounds, each pair learns how the sides that are like one of its two stand to
//! the other. That settles a poor side by its clear twins, and carries a person's answer from one pair to its like.

use glam::Vec4;

use super::Answer;
use super::comparison::{Comparison, Places, place};
use crate::network::{Layer, Tensor, add, layers, log_softmax, mean};
use crate::raster::{Raster, tone};

pub const WIDTH: usize = 48;
pub const HEIGHT: usize = 32;

/// Which layer of the trunk is compared, and where.
const COMPARISONS: [(usize, Places); 6] =
    [(0, Places::All), (2, Places::Near), (4, Places::All), (4, Places::Whole), (0, Places::Seam), (2, Places::Seam)];
/// The input that marks an answer.
const ANSWER: f32 = 8.0;

/// What lies under a side.
pub struct Strip {
    pub pixels: Raster,
    pub card: usize,
    /// 1 for a tab, −1 for a socket, and else 0.
    pub sign: i8,
}

struct Round {
    heads: Layer,
    rows: Layer,
    mix: Layer,
    out: Layer,
}

pub struct Likeness {
    /// What was seen of each pair.
    seen: Tensor,
    answers: Layer,
    rounds: [Round; 3],
    last: Layer,
}

/// Tones against the puzzle's mean colour and its mean side, and how much the sides differ in each tone. A socket is a tab
/// with figure and ground swapped.
fn prepared(strips: &[Strip]) -> (Vec<Tensor>, [f32; 3]) {
    let count = (strips.len() * WIDTH * HEIGHT) as f32;
    let mut tones: Vec<_> = strips.iter().map(|strip| strip.pixels.map(tone).values).collect();
    let colour = tones.iter().map(|it| it.iter().sum::<Vec4>()).sum::<Vec4>() / count;
    for (tones, strip) in tones.iter_mut().zip(strips) {
        tones.iter_mut().for_each(|it| *it = if strip.sign < 0 { colour - *it } else { *it - colour });
    }
    let usual = |at: usize| tones.iter().map(|it| it[at]).sum::<Vec4>() / strips.len() as f32;
    let usual: Vec<_> = (0..WIDTH * HEIGHT).map(usual).collect();
    let squares = tones.iter().map(|it| it.iter().map(|it| it * it).sum::<Vec4>()).sum::<Vec4>() / count;
    let shared = usual.iter().map(|it| it * it).sum::<Vec4>() / usual.len() as f32;
    let [all, own] = [squares, squares - shared].map(|it| it.max(Vec4::ZERO).map(f32::sqrt) + 0.06);
    let tensor = |(tones, strip): (&Vec<Vec4>, &Strip)| {
        Tensor::from_fn(WIDTH, HEIGHT, |x, y, values| {
            let (a, b) = (tones[y * WIDTH + x] / all, (tones[y * WIDTH + x] - usual[y * WIDTH + x]) / own);
            let (aside, down) = place(x, y, WIDTH, HEIGHT);
            values.extend([a.x, a.y, a.z, b.x, b.y, b.z, strip.sign.into(), 2.0 * (1.0 - aside - down)]);
        })
    };
    (tones.iter().zip(strips).map(tensor).collect(), [own.x, own.y, own.z].map(|it| it.ln() + 1.5))
}

/// One layer of the trunk, whose every channel has a mean of 0 and a variance of 1 over the puzzle.
fn described(layer: &Layer, inputs: &[Tensor]) -> Vec<Tensor> {
    let mut sums: Vec<_> = inputs.iter().map(|input| layer.sums(input)).collect();
    let means = mean(sums.iter().flat_map(Tensor::places));
    let mut squares = vec![0.0; means.len()];
    for place in sums.iter_mut().flat_map(Tensor::places_mut) {
        for ((value, mean), square) in place.iter_mut().zip(&means).zip(&mut squares) {
            *value -= mean;
            *square += *value * *value;
        }
    }
    let count = (sums.len() * sums[0].width * sums[0].height) as f32;
    let factors: Vec<_> = squares.iter().map(|square| (square / count + 1.0).sqrt().recip()).collect();
    for place in sums.iter_mut().flat_map(Tensor::places_mut) {
        place.iter_mut().zip(&factors).for_each(|(value, factor)| *value *= factor);
    }
    sums.into_iter().map(|it| layer.scaled(it).rectified()).collect()
}

impl Round {
    /// For each head, and sides a and b: a mean over all sides c, weighted by what a is to c, of what c is to b.
    fn through(&self, pairs: &Tensor) -> Tensor {
        let (count, heads) = (pairs.width, self.heads.apply(pairs));
        let half = heads.channels / 2;
        let mut weights = vec![0.0; count * half];
        Tensor::from_fn(count, count, |b, a, values| {
            if b == 0 {
                for head in 0..half {
                    let mut logits: Vec<_> = (0..count).map(|c| heads.at(c, a)[head]).collect();
                    log_softmax(&mut logits);
                    (0..count).for_each(|c| weights[c * half + head] = logits[c].exp());
                }
            }
            let start = values.len();
            values.resize(start + half, 0.0);
            for (c, weights) in weights.chunks_exact(half).enumerate() {
                let terms = weights.iter().zip(&heads.at(c, b)[half..]);
                values[start..].iter_mut().zip(terms).for_each(|(sum, (weight, value))| *sum += weight * value);
            }
        })
    }

    fn apply(&self, mut pairs: Tensor) -> Tensor {
        let (count, through, seen) = (pairs.width, self.through(&pairs), pairs.clone().rectified());
        let all = mean(seen.places());
        let rows = self.rows.apply(&Tensor::from_fn(1, count, |_, a, values| {
            values.extend(mean((0..count).map(|b| seen.at(b, a))).iter().chain(&all));
        }));
        let mut mixed = self.mix.apply(&Tensor::from_fn(count, count, |a, b, values| {
            values.extend(pairs.at(a, b));
            values.extend(through.at(a, b).iter().zip(through.at(b, a)).map(|(one, other)| one + other));
        }));
        for (at, place) in mixed.places_mut().enumerate() {
            add(place, rows.at(0, at / count));
            add(place, rows.at(0, at % count));
        }
        add(&mut pairs.values, &self.out.apply(&mixed.rectified()).values);
        pairs
    }
}

impl Likeness {
    pub fn new(strips: &[Strip]) -> Self {
        let mut layers = layers(include_bytes!("../../weights/likeness.bin"));
        let mut next = || layers.next().expect("the weights are those of this network");
        let (inputs, spreads) = prepared(strips);
        let mut trunk = vec![described(&next(), &inputs)];
        while trunk.len() < 5 {
            trunk.push(described(&next(), &trunk[trunk.len() - 1]));
        }
        let parts = COMPARISONS.map(|(layer, places)| Comparison::new(&trunk[layer], places, &next(), &next()));
        let measures = Comparison::joined(&parts).measures();
        let own = next().apply(&Tensor::from_fn(1, strips.len(), |_, side, values| {
            values.extend(mean(trunk[4][side].places()).iter().chain(&spreads));
        }));
        let mut seen = next().apply(&Tensor::from_fn(strips.len(), strips.len(), |a, b, values| {
            values.extend(measures.at(a, b));
            values.extend([a == b, strips[a].card == strips[b].card].map(f32::from));
            values.push((strips[a].sign * strips[b].sign).into());
            values.extend(own.at(0, a).iter().zip(own.at(0, b)).map(|(one, other)| one + other));
        }));
        let mut early = next().apply(&seen);
        early.places_mut().for_each(|it| log_softmax(&mut it[..4]));
        let kin: Vec<_> = early.places().map(|it| 1.001 - it[0].exp()).collect();
        let inside = &parts[..COMPARISONS.partition_point(|it| it.1 != Places::Seam)];
        add(&mut seen.values, &next().apply(&Comparison::joined(inside).among(&kin).measures()).values);
        let answers = next();
        let rounds = [(); 3].map(|()| Round { heads: next(), rows: next(), mix: next(), out: next() });
        Self { seen, answers, rounds, last: next() }
    }

    /// For each pair, the logarithm of the probability that they are unrelated, alike, joining, and both.
    pub fn odds(&self, answers: &[Answer]) -> Raster<[f32; 4]> {
        let count = self.seen.width;
        let mut marks = Tensor::from_fn(count, count, |_, _, values| values.extend([0.0; 4]));
        for &Answer { sides: [a, b], relation, holds } in answers {
            let channel = 2 * relation as usize + usize::from(holds);
            for pair in [a * count + b, b * count + a] {
                marks.values[4 * pair + channel] = ANSWER;
            }
        }
        let mut pairs = self.answers.apply(&marks);
        add(&mut pairs.values, &self.seen.values);
        let mut logits = self.last.apply(&self.rounds.iter().fold(pairs, |pairs, round| round.apply(pairs)));
        logits.places_mut().for_each(log_softmax);
        Raster { width: count, height: count, values: logits.values.as_chunks().0.to_vec() }
    }
}
