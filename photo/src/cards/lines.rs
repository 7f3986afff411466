//! The straight lines in a photo.
//!
//! A card's edge may be faint, and may change from dark to light where a picture meets it, but it is straight, as
//! little in a drawing is. So edges are found in all three colours at once and without their sign (Di Zenzo 1986),
//! thinned to their crests, and followed for as long as they keep to one line.

use glam::Vec2;

use crate::raster::Raster;

/// A change of colour per pixel that noise and compression cause by themselves.
const FAINTEST: f32 = 0.007;
/// The change at which a line has half of its full strength.
const CLEAR: f32 = 0.025;
/// In pixels.
const SHORTEST: f32 = 8.0;
const LONGEST_GAP: usize = 3;
const STRAY: f32 = 0.9;
/// The cosine of how far an edge may turn from its line.
const ALIGNED: f32 = 0.93;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: Vec2,
    pub to: Vec2,
    /// From 0 to 1.
    pub strength: f32,
}

impl Line {
    pub fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        Self { from: change(self.from), to: change(self.to), ..*self }
    }
}

/// A pixel on the crest of an edge.
#[derive(Clone, Copy)]
struct Crest {
    at: Vec2,
    along: Vec2,
    change: f32,
}

/// The direction whose angle is half of this one's. Doubled angles are the same for a direction and its opposite.
fn halved(doubled: Vec2) -> Vec2 {
    (doubled + Vec2::X * doubled.length()).normalize_or(Vec2::Y)
}

fn crests(picture: &Raster) -> Vec<Crest> {
    // The direction of greatest change with its angle doubled, and the square of that change as its length.
    let mut changes = Raster::filled(picture.width, picture.height, Vec2::ZERO);
    for y in 1..picture.height - 1 {
        let (above, row, below) = (picture.row(y - 1), picture.row(y), picture.row(y + 1));
        for x in 1..picture.width - 1 {
            let (dx, dy) = (row[x + 1] - row[x - 1], below[x] - above[x]);
            // In shadow, the same edge is a smaller change.
            let light = 0.4 + 0.3 * row[x].element_sum();
            changes[(x, y)] = Vec2::new((dx + dy).dot(dx - dy), 2.0 * dx.dot(dy)) / (4.0 * light * light);
        }
    }
    let sizes = changes.map(|change| change.length().sqrt());
    let mut crests = Vec::new();
    for y in 1..picture.height - 1 {
        for x in (1..picture.width - 1).filter(|&x| sizes[(x, y)] > FAINTEST) {
            let (dx, dy) = if changes[(x, y)].x > 0.0 { (1, 0) } else { (0, 1) };
            let (before, change, after) = (sizes[(x - dx, y - dy)], sizes[(x, y)], sizes[(x + dx, y + dy)]);
            if change > before && change >= after {
                let peak = 0.5 * (after - before) / (2.0 * change - before - after);
                let at = Vec2::new(x as f32, y as f32) + 0.5 + peak * Vec2::new(dx as f32, dy as f32);
                crests.push(Crest { at, along: halved(changes[(x, y)]).perp(), change });
            }
        }
    }
    crests
}

/// The least-squares line through the crests that have been added.
struct Fit {
    seed: Crest,
    count: f32,
    sum: Vec2,
    /// Of the squares of the offsets from the seed, taken as complex numbers.
    squares: Vec2,
    strength: f32,
}

impl Fit {
    fn new(seed: Crest) -> Self {
        // Until there are a few points, the direction is the seed's own.
        let squares = 20.0 * seed.along.rotate(seed.along);
        let mut fit = Self { seed, count: 0.0, sum: Vec2::ZERO, squares, strength: 0.0 };
        fit.add(seed);
        fit
    }

    fn add(&mut self, crest: Crest) {
        let offset = crest.at - self.seed.at;
        self.count += 1.0;
        self.sum += offset;
        self.squares += offset.rotate(offset);
        self.strength += crest.change / (crest.change + CLEAR);
    }

    /// The point of the line that is nearest to `point`, and the line's direction, on the seed's side.
    fn foot(&self, point: Vec2) -> (Vec2, Vec2) {
        let along = halved(self.squares - self.sum.rotate(self.sum) / self.count);
        let middle = self.seed.at + self.sum / self.count;
        (middle + along * along.dot(point - middle), along * along.dot(self.seed.along).signum())
    }
}

/// Follows a line one way from its seed, takes its crests out of `free`, and gives its end.
fn follow(fit: &mut Fit, way: f32, crests: &[Crest], free: &mut Raster<Option<u32>>) -> Vec2 {
    let mut end = fit.seed.at;
    loop {
        let (foot, along) = fit.foot(end);
        let step = way * along / along.abs().max_element();
        let aside = if along.x.abs() > along.y.abs() { Vec2::Y } else { Vec2::X };
        let mut ahead =
            (1..=LONGEST_GAP + 1).flat_map(|n| [0.0, -1.0, 1.0].map(|k| foot + step * n as f32 + aside * k));
        let next = ahead.find_map(|point| {
            let pixel = ((point.x as usize).min(free.width - 1), (point.y as usize).min(free.height - 1));
            let crest = crests[free[pixel]? as usize];
            let fits = crest.along.dot(along).abs() > ALIGNED && along.perp_dot(crest.at - foot).abs() < STRAY;
            fits.then_some((pixel, crest))
        });
        let Some((pixel, crest)) = next else { return end };
        free[pixel] = None;
        fit.add(crest);
        end = crest.at;
    }
}

pub fn lines(picture: Raster) -> Vec<Line> {
    let (width, height) = (picture.width, picture.height);
    let crests = crests(&picture.blurred());
    let pixel_of = |crest: &Crest| (crest.at.x as usize, crest.at.y as usize);
    let mut free = Raster::filled(width, height, None);
    for (index, crest) in crests.iter().enumerate() {
        free[pixel_of(crest)] = Some(index as u32);
    }
    let mut lines = Vec::new();
    // The clearest crests point most surely along their lines, so they go first.
    for least in [16.0, 8.0, 4.0, 2.0, 1.3].map(|times| times * FAINTEST) {
        for seed in crests.iter().filter(|crest| crest.change > least) {
            if free[pixel_of(seed)].take().is_none() {
                continue;
            }
            let mut fit = Fit::new(*seed);
            let ends = [1.0, -1.0].map(|way| follow(&mut fit, way, &crests, &mut free));
            let [from, to] = ends.map(|end| fit.foot(end).0);
            if from.distance(to) >= SHORTEST {
                let steps = (to - from).abs().max_element() + 1.0;
                lines.push(Line { from, to, strength: fit.strength / steps.max(fit.count) });
            }
        }
    }
    lines
}
