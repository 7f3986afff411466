//! A rectangle of values, which are mostly colours.

use std::ops::{Index, IndexMut};

use glam::{Vec2, Vec4};

/// Red, green and blue from 0 to 1. The fourth lane is spare, and lets one instruction do a whole pixel.
pub type Colour = Vec4;

/// Lightness, red against green, and yellow against blue. They are logarithms, so that light adds a constant.
pub fn tone(colour: Colour) -> Vec4 {
    let [r, g, b] = [colour.x, colour.y, colour.z].map(|value| (value + 0.1).ln());
    Vec4::new((r + g + b) / 3.0, r - g, (r + g) / 2.0 - b, 0.0)
}

/// Of each lane by itself.
pub fn median(values: Vec<Vec4>) -> Vec4 {
    Vec4::from_array([0, 1, 2, 3].map(|lane| {
        let mut lane: Vec<_> = values.iter().map(|value| value[lane]).collect();
        crate::sort_by_key(&mut lane, |&value| value);
        lane[values.len() / 2]
    }))
}

#[derive(Clone)]
pub struct Raster<T = Colour> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Raster<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Raster<U> {
        Raster { width: self.width, height: self.height, values: self.values.iter().copied().map(change).collect() }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..][..self.width]
    }
}

impl Raster {
    /// By the kernel 1 2 1, across and down.
    pub fn blurred(mut self) -> Self {
        let (width, height) = (self.width, self.height);
        let mut across = self.values.clone();
        for (y, out) in across.chunks_exact_mut(width).enumerate() {
            let row = self.row(y);
            for (x, value) in out.iter_mut().enumerate() {
                *value = row[x.saturating_sub(1)] + 2.0 * row[x] + row[(x + 1).min(width - 1)];
            }
        }
        for (y, out) in self.values.chunks_exact_mut(width).enumerate() {
            let [above, row, below] =
                [y.saturating_sub(1), y, (y + 1).min(height - 1)].map(|y| &across[y * width..][..width]);
            for (x, value) in out.iter_mut().enumerate() {
                *value = (above[x] + 2.0 * row[x] + below[x]) / 16.0;
            }
        }
        self
    }
}

impl<T> Index<(usize, usize)> for Raster<T> {
    type Output = T;

    fn index(&self, (x, y): (usize, usize)) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> IndexMut<(usize, usize)> for Raster<T> {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}
