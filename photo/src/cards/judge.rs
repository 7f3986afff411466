//! The network that looks at a rough outline, and says whether a card lies there, where its corners are, and which of its
//! sides have tabs. `lab/training/judge.py` is the same network, for training.

use std::sync::LazyLock;

use glam::{Vec2, Vec4};

use crate::network::{Layer, Tensor, layers, mean};
use crate::outline::{Outline, Shape, project, rectangle};
use crate::photo::Photo;
use crate::raster::Raster;

/// The pixels of its view, each way.
const SIZE: usize = 64;
/// An output of 1 moves a corner so many spans.
const STEP: f32 = 0.1;
/// For each corner: x, y, and the logits of a plain side, a tab and a socket.
const AT_CORNER: usize = 5;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| layers(include_bytes!("../../weights/judge.bin")).collect());

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// Where the card is, if it is one.
    pub outline: Outline,
    /// The logarithm of the odds that it is one.
    pub odds: f32,
}

/// Colours against the view's own, and the changes across and down, in which a faint edge counts nearly as a clear one.
fn prepared(view: &Raster) -> Tensor {
    let count = view.values.len() as f32;
    let usual = view.values.iter().sum::<Vec4>() / count;
    let spread = (view.values.iter().map(|it| it.distance_squared(usual)).sum::<f32>() / (3.0 * count)).sqrt();
    let colours = view.map(|it| (it - usual) / (spread + 0.05));
    Tensor::from_fn(SIZE, SIZE, |x, y, values| {
        let own = colours[(x, y)];
        let [across, down] = [((x + 1).min(SIZE - 1), y), (x, (y + 1).min(SIZE - 1))].map(|next| {
            let change = (colours[next] - own).abs().element_sum();
            3.0 * change / (change + 0.6) - 1.0
        });
        values.extend([own.x, own.y, own.z, across, down]);
    })
}

/// The odds, and then [`AT_CORNER`] numbers for each corner, of which the first two are its place in the card's plane.
fn outputs(photo: &Photo, outline: &Outline) -> Vec<f32> {
    let shape = outline.shape;
    let (reach, first) = match shape {
        Shape::Triangle => (0.7, 0),
        Shape::Square => (0.7, 16),
        Shape::Hexagon => (1.25, 37),
    };
    let view = photo.straighten(&(outline.view * rectangle(Vec2::splat(-reach), Vec2::splat(reach))), SIZE, SIZE);
    let (last, hidden) = LAYERS.split_last().expect("the judge has layers");
    let all = last.apply(&hidden.iter().fold(prepared(&view), |input, layer| layer.apply(&input).rectified()));
    let mut own = all.values[first..][..1 + AT_CORNER * shape.sides()].to_vec();
    for (numbers, corner) in own[1..].chunks_exact_mut(AT_CORNER).zip(shape.corners()) {
        (corner + STEP * shape.span() * Vec2::from_slice(numbers)).write_to_slice(numbers);
    }
    own
}

/// The mean of the outputs with each side on top in turn.
fn outputs_all_round(photo: &Photo, outline: &Outline) -> Vec<f32> {
    let turned_back = |turns: usize| {
        let turn = outline.shape.turn(turns);
        let mut outputs = outputs(photo, &outline.moved(turn));
        for numbers in outputs[1..].chunks_exact_mut(AT_CORNER) {
            turn.transform_point2(Vec2::from_slice(numbers)).write_to_slice(numbers);
        }
        outputs[1..].rotate_right(AT_CORNER * turns);
        outputs
    };
    let all: Vec<_> = (0..outline.shape.sides()).map(turned_back).collect();
    mean(all.iter().map(Vec::as_slice))
}

fn verdict(outline: &Outline, outputs: &[f32]) -> Verdict {
    let corners = outputs[1..].chunks_exact(AT_CORNER).map(|it| project(&outline.view, Vec2::from_slice(it)));
    match Outline::through(&corners.collect::<Vec<_>>()) {
        Some(outline) => Verdict { outline, odds: outputs[0] },
        None => Verdict { outline: *outline, odds: f32::MIN },
    }
}

pub fn glance(photo: &Photo, outline: &Outline) -> Verdict {
    verdict(outline, &outputs(photo, outline))
}

/// Surer and more exact than a glance, and as many times slower as the card has sides.
pub fn study(photo: &Photo, outline: &Outline) -> Verdict {
    verdict(outline, &outputs_all_round(photo, outline))
}

/// For each side, the logits that it is plain, has a tab, and has a socket.
pub fn edges(photo: &Photo, outline: &Outline) -> Vec<[f32; 3]> {
    outputs_all_round(photo, outline)[1..].chunks_exact(AT_CORNER).map(|it| [it[2], it[3], it[4]]).collect()
}
