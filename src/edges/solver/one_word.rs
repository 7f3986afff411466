//! A depth-first search for puzzles whose faces all fit in one word, such as the usual 3×3.
//!
//! Those take some hundred placements, which is less work than building a batched search's tables. Here a set of
//! faces is a word, the one table says which faces can lie beside each face, and the candidates for a
//! cell are an `and` of its neighbours' entries.
//! Through the API, a 3×3 takes 1.8 times as long with the batched search, and 2.5 times with plain backtracking.

use super::plan::Plan;
use super::space::Space;
use super::{Sink, Strategy};
use crate::edges::ids::{CellId, FaceId, SideId};
use crate::edges::sides::MOST_SIDES;

type Faces = u64;
const FACES: usize = Faces::BITS as usize;
/// The list of [`OneWord::beside`] for two cells that do not touch.
const APART: usize = 0;

/// A cell of the order.
#[derive(Clone, Default)]
struct Level {
    cell: CellId,
    domain: Faces,
    /// The list of [`OneWord::beside`] that tells what fits this cell from the one before it in the order.
    touching: usize,
    /// The cells beside it that come earlier than that one, each with its list.
    neighbours: [(u8, u8); MOST_SIDES],
    seams: usize,
    /// Whether a leader has no lower class here than in the first cell.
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

pub(super) struct OneWord {
    levels: Vec<Level>,
    /// For each way that two cells touch and each face in one, the faces that fit the other.
    beside: Vec<[Faces; FACES]>,
    /// For each face, those of its group, and how many pieces that has.
    groups: Vec<(Faces, usize)>,
    has_twins: bool,
    picture: [FaceId; FACES],
    /// A stack, of which the first `open` are in use.
    branches: Vec<Branch>,
    open: usize,
    placements: u64,
}

fn set_of(faces: impl Iterator<Item = FaceId>) -> Faces {
    faces.fold(0, |set, face| set | 1 << face.0)
}

#[inline(always)]
fn members(mut faces: Faces) -> impl Iterator<Item = FaceId> {
    std::iter::from_fn(move || {
        let face = (faces != 0).then(|| FaceId(faces.trailing_zeros() as u16));
        faces &= faces.wrapping_sub(1);
        face
    })
}

impl OneWord {
    /// `None` if there are too many faces or cells. Each cell of the order must be next to an earlier one.
    pub fn new(space: &Space, plan: &Plan) -> Option<Self> {
        let (order, rivals) = (&plan.order, plan.rivals(space));
        let Space { stock, board, .. } = space;
        if stock.faces.len().max(order.len()) > FACES {
            return None;
        }
        let mut showing = vec![[0; MOST_SIDES]; board.labels.len()];
        for (face, look) in stock.faces.iter().enumerate() {
            look.sides.each().for_each(|(side, label)| showing[usize::from(label)][side.index()] |= 1 << face);
        }
        let mut groups = Vec::with_capacity(stock.faces.len());
        for group in &stock.groups {
            groups.resize(groups.len() + group.faces().len(), (set_of(group.faces()), group.size()));
        }
        let (mut beside, mut lists) = (Vec::with_capacity(1 + MOST_SIDES), [[APART; MOST_SIDES]; MOST_SIDES]);
        beside.push([Faces::MAX; FACES]);
        let mut list_for = |laid: SideId, empty: SideId| {
            let list = &mut lists[laid.index()][empty.index()];
            if *list == APART {
                *list = beside.len();
                beside.push([0; FACES]);
                for (fitting, face) in beside[*list].iter_mut().zip(&stock.faces) {
                    *fitting = showing[usize::from(board.labels.mate(face.sides[laid]))][empty.index()];
                }
            }
            *list
        };

        let domains: Vec<Faces> = space.domains.iter().map(|domain| set_of(domain.iter().copied())).collect();
        let mut filled = 0_u64;
        let level = |(depth, &cell): (usize, &CellId)| {
            let domain = domains[space.domain_of[cell]];
            let mut level = Level { cell, domain, is_rival: rivals[depth], touching: APART, ..Level::default() };
            for (side, other) in space.neighbours(cell).filter(|(_, other)| filled >> other.cell.0 & 1 == 1) {
                let list = list_for(other.side, side);
                if other.cell == order[depth - 1] {
                    level.touching = list;
                } else {
                    level.neighbours[level.seams] = (other.cell.0 as u8, list as u8);
                    level.seams += 1;
                }
            }
            filled |= 1 << cell.0;
            level
        };
        let levels = order.iter().enumerate().map(level).collect();
        Some(Self {
            levels,
            beside,
            groups,
            has_twins: stock.has_twins(),
            picture: [FaceId(0); FACES],
            branches: vec![Branch::default(); 2 * FACES],
            open: 0,
            placements: 0,
        })
    }

    /// The faces of those groups, among the groups of `faces`, that have one piece left, once the cells before `depth` are filled.
    fn last_of_groups(&self, faces: Faces, depth: usize) -> Faces {
        let is_last = |&face: &FaceId| {
            let (group, size) = self.groups[face];
            let laid = self.levels[..depth].iter().filter(|level| group >> self.picture[level.cell.index()].0 & 1 == 1);
            laid.count() + 1 == size
        };
        members(faces).filter(is_last).fold(0, |all, face| all | self.groups[face].0)
    }
}

impl Strategy for OneWord {
    fn begin(&mut self, space: &Space, root: &[FaceId]) {
        let class = |face| space.symmetries.class_of(face);
        let least = root.first().copied().map_or(0, class);
        let for_rivals =
            if least == 0 { Faces::MAX } else { set_of(space.stock.face_ids().filter(|&face| class(face) >= least)) };
        for (depth, level) in self.levels.iter_mut().enumerate() {
            let admitted = if level.is_rival { for_rivals } else { Faces::MAX };
            level.allowed = level.domain & admitted & root.get(depth).map_or(Faces::MAX, |face| 1 << face.0);
        }
        self.branches[0] = Branch { depth: 0, last: FaceId(0), in_stock: Faces::MAX, fitting: self.levels[0].allowed };
        self.open = 1;
    }

    fn step(&mut self, _: &Space, budget: &mut i64, found: Sink) -> bool {
        let (mut open, mut left) = (self.open, *budget);
        while left > 0 && open > 0 {
            open -= 1;
            let Branch { depth, last, in_stock, fitting } = self.branches[open];
            let (deeper, depth) = (depth + 1, usize::from(depth));
            self.picture[self.levels[depth.saturating_sub(1)].cell.index() % FACES] = last;
            left -= 2;
            self.placements += u64::from(fitting.count_ones());
            let Some(next) = self.levels.get(depth + 1) else {
                for face in members(fitting) {
                    self.picture[self.levels[depth].cell.index()] = face;
                    left -= found(&self.picture[..=depth]);
                }
                continue;
            };
            let mut wanted = next.allowed;
            for &(other, list) in &next.neighbours[..next.seams] {
                wanted &= self.beside[usize::from(list)][self.picture[usize::from(other) % FACES].index() % FACES];
            }
            let using_up = if self.has_twins { self.last_of_groups(fitting, depth) } else { Faces::MAX };
            if self.branches.len() < open + FACES {
                self.branches.resize(open + 2 * FACES, Branch::default());
            }
            // No placement in this loop waits for the one before, and none branches on whether it leads on.
            let beside = &self.beside[next.touching];
            for face in members(fitting) {
                let used_up = self.groups[face].0 & using_up;
                let (in_stock, fits) = (in_stock & !used_up, beside[face.index() % FACES]);
                self.branches[open] = Branch { depth: deeper, last: face, in_stock, fitting: in_stock & wanted & fits };
                open += usize::from(in_stock & wanted & fits != 0);
            }
        }
        (self.open, *budget) = (open, left);
        open == 0
    }

    /// Its roots are over in an instant.
    fn fraction(&self) -> f64 {
        0.0
    }

    fn take_placements(&mut self) -> u64 {
        std::mem::take(&mut self.placements)
    }
}
