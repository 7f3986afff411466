//! A photo, kept no larger than reading needs, and views of parts of it.

use glam::{IVec4, Mat3, Vec2, Vec4};

use crate::outline::project;
use crate::raster::Raster;

/// What shows through a transparent pixel, and beyond the rim. White cards and black ones both stand out against it.
const BACKDROP: f32 = 128.0;

/// From a pixel to a colour, whose fourth lane is 0.
const SCALE: Vec4 = Vec4::new(1.0 / 255.0, 1.0 / 255.0, 1.0 / 255.0, 0.0);

pub struct Photo {
    /// Each level is half as wide as the one before.
    levels: Vec<Raster<[u8; 4]>>,
    /// As it was given. Every position is in these pixels.
    pub size: Vec2,
    /// Pixels of the first level to a given one.
    scale: f32,
}

fn widened(pixel: [u8; 4]) -> Vec4 {
    IVec4::from_array(pixel.map(i32::from)).as_vec4()
}

fn halved(level: &Raster<[u8; 4]>) -> Option<Raster<[u8; 4]>> {
    let mean = |x: usize, y: usize| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| u32::from_le_bytes(level[(2 * x + dx, 2 * y + dy)]));
        // Every second byte at a time, which leaves room for the carries.
        let lanes =
            |shift: u32| ([a, b, c, d].iter().map(|it| it >> shift & 0xff00ff).sum::<u32>() + 0x20002) >> 2 & 0xff00ff;
        (lanes(0) | lanes(8) << 8).to_le_bytes()
    };
    (level.width.min(level.height) >= 16).then(|| Raster::from_fn(level.width / 2, level.height / 2, mean))
}

/// Bilinear, from 0 to 255.
fn sample(level: &Raster<[u8; 4]>, point: Vec2) -> Vec4 {
    if !(point.cmpge(Vec2::ZERO) & point.cmple(level.size())).all() {
        return Vec4::splat(BACKDROP);
    }
    let at = (point - 0.5).max(Vec2::ZERO).min(level.size() - 1.0);
    let (left, top) = (at.x as usize, at.y as usize);
    let (right, bottom) = ((left + 1).min(level.width - 1), (top + 1).min(level.height - 1));
    let across = |y| widened(level[(left, y)]).lerp(widened(level[(right, y)]), at.x - left as f32);
    across(top).lerp(across(bottom), at.y - top as f32)
}

impl Photo {
    /// Keeps at most `longest` pixels each way. `copy_row` fills in one row of RGBA, so that the whole of a large
    /// photo is never in this module's memory.
    pub fn new(width: usize, height: usize, longest: usize, mut copy_row: impl FnMut(usize, &mut [u8])) -> Self {
        let step = width.max(height).div_ceil(longest).min(width).min(height);
        let mut pixels = Raster::filled(width / step, height / step, [0; 4]);
        let (mut row, mut sums) = (vec![0; 4 * width], vec![Vec4::ZERO; pixels.width]);
        for (y, kept) in pixels.values.chunks_exact_mut(width / step).enumerate() {
            copy_row(y * step, &mut row);
            if step == 1 && row.as_chunks::<4>().0.iter().fold(255, |alpha, pixel| alpha & pixel[3]) == 255 {
                kept.copy_from_slice(row.as_chunks().0);
                continue;
            }
            for line in 0..step {
                if line > 0 {
                    copy_row(y * step + line, &mut row);
                }
                for (sum, run) in sums.iter_mut().zip(row.as_chunks().0.chunks_exact(step)) {
                    for &pixel in run {
                        *sum += (widened(pixel) - BACKDROP) * f32::from(pixel[3]);
                    }
                }
            }
            let share = 1.0 / (255 * step * step) as f32;
            for (pixel, sum) in kept.iter_mut().zip(&mut sums) {
                let mean = std::mem::take(sum) * share + (BACKDROP + 0.5);
                *pixel = [mean.x as u8, mean.y as u8, mean.z as u8, 0];
            }
        }
        let levels = std::iter::successors(Some(pixels), halved).collect();
        Self { levels, size: Vec2::new(width as f32, height as f32), scale: 1.0 / step as f32 }
    }

    /// What `view` takes the unit square to, seen from straight above. It comes from the level whose pixels are a little
    /// smaller than its own, so fine print does not alias.
    pub fn straighten(&self, view: &Mat3, width: usize, height: usize) -> Raster {
        let size = Vec2::new(width as f32, height as f32);
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| project(view, corner));
        let shrink = self.scale * ((c - a).perp_dot(d - b).abs() / 2.0 / size.element_product()).sqrt();
        let level = ((shrink * 1.1).log2() as usize).min(self.levels.len() - 1);
        let onto = Mat3::from_scale(Vec2::splat(self.scale / (1 << level) as f32));
        let view = onto * *view * Mat3::from_scale(size.recip());
        let pixel = |x, y| sample(&self.levels[level], project(&view, Vec2::new(x as f32, y as f32) + 0.5)) * SCALE;
        Raster::from_fn(width, height, pixel)
    }
}
