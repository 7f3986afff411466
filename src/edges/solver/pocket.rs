//! A depth-first search for puzzles whose faces all fit in one word, such as the usual 3×3.
//!
//! Those take some hundred placements, which is less work than building a sweep's tables. Here a set of
//! faces is a word, the one table says which faces can lie beside each face, and the candidates for a
//! cell are an `and` of its neighbours' entries.

use super::space::Space;
use super::{Sink, Strategy};
use crate::edges::stock::FaceId;

type Faces = u64;
const FACES: usize = Faces::BITS as usize;

/// A cell of the order.
#[derive(Clone, Default)]
struct Level {
    cell: usize,
    domain: Faces,
    /// The earlier cells beside it, each with its side that faces this one.
    neighbours: [(u8, u8); 4],
    seams: usize,
    /// Whether a symmetry moves it onto the first cell.
    is_rival: bool,
    /// The faces that the root lets it hold.
    allowed: Faces,
}

/// A partial board on which something fits the next cell.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// Of that cell.
    depth: u16,
    /// What lies in the cell before it. Earlier cells are as the picture has them.
    last: FaceId,
    /// The faces whose groups have a piece left.
    in_stock: Faces,
    fitting: Faces,
}

pub(super) struct Pocket {
    levels: Vec<Level>,
    /// For each face and side, the faces that fit there.
    beside: [[Faces; 4]; FACES],
    /// For each face, those of its group, and how many pieces that has.
    groups: Vec<(Faces, usize)>,
    picture: [FaceId; FACES],
    /// A stack, of which the first `open` are in use.
    branches: Vec<Branch>,
    open: usize,
}

fn set_of(faces: impl Iterator<Item = FaceId>) -> Faces {
    faces.fold(0, |set, face| set | 1 << face)
}

impl Pocket {
    /// `None` if there are too many faces or cells. Each cell of `order` must be next to an earlier one.
    pub fn new(space: &Space, order: &[usize]) -> Option<Self> {
        let Space { stock, board, .. } = space;
        if stock.faces.len().max(order.len()) > FACES {
            return None;
        }
        let mut showing = vec![[0; 4]; board.labels.len()];
        for (face, look) in stock.faces.iter().enumerate() {
            (0..4).for_each(|side| showing[usize::from(look.sides[side])][side] |= 1 << face);
        }
        let mut beside = [[0; 4]; FACES];
        for (beside, face) in beside.iter_mut().zip(&stock.faces) {
            (0..4).for_each(|side| beside[side] = showing[usize::from(board.labels.mate(face.sides[side]))][side ^ 2]);
        }
        let mut groups = Vec::with_capacity(stock.faces.len());
        for group in &stock.groups {
            groups.resize(group.faces.end.into(), (set_of(group.faces.clone()), group.size()));
        }

        let domains: Vec<Faces> = space.domains.iter().map(|domain| set_of(domain.iter().copied())).collect();
        let mut filled = 0_u64;
        let level = |(depth, &cell): (usize, &usize)| {
            let is_rival = depth > 0 && space.symmetries.joins(order[0], cell);
            let mut level = Level { cell, domain: domains[space.domain_of[cell]], is_rival, ..Level::default() };
            for (side, other) in space.neighbours(cell).filter(|(_, other)| filled >> other & 1 == 1) {
                level.neighbours[level.seams..].fill((other as u8, side.opposite() as u8));
                level.seams += 1;
            }
            filled |= 1 << cell;
            level
        };
        let levels = order.iter().enumerate().map(level).collect();
        Some(Self { levels, beside, groups, picture: [0; FACES], branches: vec![Branch::default()], open: 0 })
    }

    /// Whether the placements down to `depth` have used every piece of the group of `face`.
    #[inline(always)]
    fn is_used_up(&self, face: usize, depth: usize) -> bool {
        let (group, size) = self.groups[face];
        size == 1
            || self.levels[..=depth].iter().filter(|level| group >> self.picture[level.cell] & 1 == 1).count() == size
    }
}

impl Strategy for Pocket {
    fn begin(&mut self, _: &Space, root: &[FaceId]) {
        // A leader has no earlier group in a rival of the first cell than in the first cell itself.
        let least = root.first().map_or(0, |&face| self.groups[usize::from(face)].0.trailing_zeros());
        for (depth, level) in self.levels.iter_mut().enumerate() {
            let admitted = if level.is_rival { Faces::MAX << least } else { Faces::MAX };
            level.allowed = level.domain & admitted & root.get(depth).map_or(Faces::MAX, |face| 1 << face);
        }
        self.branches[0] = Branch { depth: 0, last: 0, in_stock: Faces::MAX, fitting: self.levels[0].allowed };
        self.open = 1;
    }

    fn step(&mut self, _: &Space, budget: &mut i64, found: Sink) -> bool {
        let (mut open, mut left) = (self.open, *budget);
        while left > 0 && open > 0 {
            open -= 1;
            let Branch { depth, last, in_stock, mut fitting } = self.branches[open];
            let (depth, cells) = (usize::from(depth), self.levels.len());
            self.picture[self.levels[depth.saturating_sub(1)].cell % FACES] = last;
            if self.branches.len() < open + FACES {
                self.branches.resize(open + 2 * FACES, Branch::default());
            }
            let cell = self.levels[depth].cell % FACES;
            // No placement in this loop waits for the one before, and none branches on whether it leads on.
            while fitting != 0 {
                let face = fitting.trailing_zeros() as usize;
                (fitting, self.picture[cell], left) = (fitting & (fitting - 1), face as FaceId, left - 1);
                let Some(next) = self.levels.get(depth + 1) else {
                    left -= found(&self.picture[..cells]);
                    continue;
                };
                let in_stock = if self.is_used_up(face, depth) { in_stock & !self.groups[face].0 } else { in_stock };
                let beside = |(other, side): (u8, u8)| {
                    self.beside[usize::from(self.picture[usize::from(other) % FACES]) % FACES][usize::from(side % 4)]
                };
                // Most cells have one or two seams, and a single one is listed twice.
                let mut fitting = in_stock & next.allowed & beside(next.neighbours[0]) & beside(next.neighbours[1]);
                for seam in 2..next.seams {
                    fitting &= beside(next.neighbours[seam % 4]);
                }
                self.branches[open] = Branch { depth: depth as u16 + 1, last: face as FaceId, in_stock, fitting };
                open += usize::from(fitting != 0);
            }
        }
        (self.open, *budget) = (open, left);
        open == 0
    }

    /// Its roots are over in an instant.
    fn fraction(&self) -> f64 {
        0.0
    }
}
