//! Runs the layers of a small network. `lab/training/weights.py` writes their weights, and says how they are stored.

use glam::Vec4;

/// The outputs that are worked out together, for as many places as [`PLACES`]. Their sums just fill the registers.
const OUTPUTS: usize = 8;
const PLACES: usize = 4;

/// Channels at each place of a rectangle, row by row.
#[derive(Clone)]
pub struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Tensor {
    /// `push` adds the channels of one place.
    pub fn from_fn(width: usize, height: usize, mut push: impl FnMut(usize, usize, &mut Vec<f32>)) -> Self {
        let mut values = Vec::new();
        for place in 0..width * height {
            push(place % width, place / width, &mut values);
        }
        Self { width, height, channels: values.len() / (width * height), values }
    }

    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    pub fn places(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.channels)
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.channels)
    }

    pub fn rectified(mut self) -> Self {
        for value in &mut self.values {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
        self
    }
}

pub fn add(sums: &mut [f32], values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}

/// Of lists of one length, entry by entry.
pub fn mean<'a>(mut lists: impl Iterator<Item = &'a [f32]>) -> Vec<f32> {
    let (mut sums, mut count) = (lists.next().unwrap_or_default().to_vec(), 1.0);
    for list in lists {
        add(&mut sums, list);
        count += 1.0;
    }
    sums.iter().map(|sum| sum / count).collect()
}

/// From logits to the logarithms of probabilities.
pub fn log_softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let total = most + logits.iter().map(|logit| (logit - most).exp()).sum::<f32>().ln();
    for logit in logits {
        *logit -= total;
    }
}

/// A convolution. With a size of 1 it is a dense layer at each place.
pub struct Layer {
    size: usize,
    stride: usize,
    padding: usize,
    /// For each block of outputs, for each row, column and channel of the input.
    weights: Vec<[Vec4; 2]>,
    gains: Vec<f32>,
    biases: Vec<f32>,
}

/// The layers in a file of weights, in their order.
pub fn layers(mut bytes: &[u8]) -> impl Iterator<Item = Layer> {
    std::iter::from_fn(move || {
        let mut take = |count: usize| bytes.split_off(..count);
        let [inputs, outputs, size, stride, padding] = <[u8; 5]>::try_from(take(5)?).ok()?.map(usize::from);
        let mut floats = || Some(take(4 * outputs)?.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect());
        let (gains, biases) = (floats()?, floats()?);
        let terms = size * size * inputs;
        let stored = take(outputs * terms)?;
        let weight =
            |output: usize, term: usize| stored.get(output * terms + term).map_or(0.0, |&it| f32::from(it as i8));
        let four = |first: usize, term| Vec4::from_array([0, 1, 2, 3].map(|at| weight(first + at, term)));
        let blocks = (0..outputs).step_by(OUTPUTS);
        let weights = blocks.flat_map(|first| (0..terms).map(move |term| [four(first, term), four(first + 4, term)]));
        Some(Layer { size, stride, padding, weights: weights.collect(), gains, biases })
    })
}

/// Nearly all of the reader's time is spent here.
#[inline(never)]
fn products(patches: &[f32], weights: &[[Vec4; 2]]) -> [[Vec4; 2]; PLACES] {
    let [a, b, c, d] = [0, 1, 2, 3].map(|place| &patches[place * weights.len()..][..weights.len()]);
    let mut sums = [[Vec4::ZERO; 2]; PLACES];
    for (term, [low, high]) in weights.iter().enumerate() {
        for (sum, value) in sums.iter_mut().zip([a[term], b[term], c[term], d[term]]) {
            sum[0] += low * value;
            sum[1] += high * value;
        }
    }
    sums
}

impl Layer {
    /// Copies out what one place of the output depends on.
    fn gather(&self, input: &Tensor, x: usize, y: usize, patch: &mut [f32]) {
        let left = x * self.stride;
        let (from, to) = (left.max(self.padding), (left + self.size).min(input.width + self.padding));
        for (line, part) in patch.chunks_exact_mut(self.size * input.channels).enumerate() {
            let row = (y * self.stride + line).wrapping_sub(self.padding);
            if row >= input.height || to - from < self.size {
                part.fill(0.0);
            }
            if row < input.height {
                let length = (to - from) * input.channels;
                let source = &input.values[(row * input.width + from - self.padding) * input.channels..][..length];
                part[(from - left) * input.channels..][..length].copy_from_slice(source);
            }
        }
    }

    /// The output before its gains and biases.
    pub fn sums(&self, input: &Tensor) -> Tensor {
        let [width, height] =
            [input.width, input.height].map(|it| (it + 2 * self.padding - self.size) / self.stride + 1);
        let (channels, terms) = (self.gains.len(), self.size * self.size * input.channels);
        let (mut values, mut patches) = (vec![0.0; width * height * channels], vec![0.0; PLACES * terms]);
        for (run, outputs) in values.chunks_mut(PLACES * channels).enumerate() {
            for (place, patch) in (PLACES * run..width * height).zip(patches.chunks_exact_mut(terms)) {
                self.gather(input, place % width, place / width, patch);
            }
            for (block, weights) in self.weights.chunks_exact(terms).enumerate() {
                for (output, sums) in outputs.chunks_exact_mut(channels).zip(products(&patches, weights)) {
                    let sums = sums.map(|it| it.to_array());
                    output[OUTPUTS * block..].iter_mut().zip(sums.as_flattened()).for_each(|(it, sum)| *it = *sum);
                }
            }
        }
        Tensor { width, height, channels, values }
    }

    pub fn scaled(&self, mut sums: Tensor) -> Tensor {
        for place in sums.places_mut() {
            for ((value, gain), bias) in place.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = *value * gain + bias;
            }
        }
        sums
    }

    pub fn apply(&self, input: &Tensor) -> Tensor {
        self.scaled(self.sums(input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_gives_what_the_plain_sum_does() {
        let (inputs, outputs, size, stride) = (3, 11, 3, 2);
        let weight = |at: usize| (at * 37 % 19) as i8 - 9;
        let mut bytes = vec![inputs as u8, outputs as u8, size as u8, stride as u8, 1];
        bytes.extend([0.5_f32, 2.0].iter().flat_map(|it| it.to_le_bytes().repeat(outputs)));
        bytes.extend((0..outputs * size * size * inputs).map(|at| weight(at) as u8));
        let value = |x: usize, y: usize, channel: usize| (x * 5 + y * 3 + channel * 7) as f32 % 4.0;
        let input = Tensor::from_fn(5, 6, |x, y, values| values.extend((0..inputs).map(|at| value(x, y, at))));

        let expected = Tensor::from_fn(3, 3, |x, y, values| {
            values.extend((0..outputs).map(|output| {
                let terms = (0..size * size * inputs).filter_map(|term| {
                    let x = (x * stride + term / inputs % size).checked_sub(1).filter(|&x| x < 5)?;
                    let y = (y * stride + term / inputs / size).checked_sub(1).filter(|&y| y < 6)?;
                    Some(value(x, y, term % inputs) * f32::from(weight(output * size * size * inputs + term)))
                });
                0.5 * terms.sum::<f32>() + 2.0
            }));
        });
        assert_eq!(layers(&bytes).next().unwrap().apply(&input).values, expected.values);
    }
}
