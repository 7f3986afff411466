//! Checks the estimates against the real pieces, for puzzles whose structure fools them.
//!
//! A small random sample of partial boards is carried from cell to cell. The mean number of faces that
//! fit them is how much the search widens there (Knuth, 1975; with a population, Rubinstein, 2013).

use super::lookup::{Lookup, Wanted};
use super::plan::Plan;
use super::space::Space;
use crate::edges::stock::FaceId;
use crate::edges::symmetry::EMPTY;
use crate::random::Random;

const BOARDS: usize = 96;
/// Larger boards are never counted to the end, and sampling them would hold up the calling thread.
const MOST_CELLS: usize = 64;
/// A sample this small can be out by a factor of two, so a plan must seem this much cheaper to win.
const MARGIN: f64 = 4.0;

/// The index of the cheapest of `plans`: the first, unless another is clearly cheaper.
pub(super) fn cheapest(space: &Space, plans: &[Plan]) -> usize {
    if space.board.cells() > MOST_CELLS {
        return 0;
    }
    let mut lookup = Lookup::new(space);
    let (mut best, mut to_beat) = (0, f64::MAX);
    for (index, plan) in plans.iter().enumerate() {
        let placements = placements(space, plan, &mut lookup, to_beat);
        if placements < to_beat {
            (best, to_beat) = (index, if index == 0 { placements / MARGIN } else { placements });
        }
    }
    best
}

/// Stops early once the figure is above `most`.
fn placements(space: &Space, plan: &Plan, lookup: &mut Lookup, most: f64) -> f64 {
    let cells = plan.order.len();
    // A board is its picture, followed by how many pieces of each group are left.
    let mut boards = vec![EMPTY; cells];
    boards.extend(space.stock.groups.iter().map(|group| group.size() as u16));
    let stride = boards.len();

    let mut random = Random::new(0);
    let mut children: Vec<(usize, FaceId)> = plan.first_faces(space).into_iter().map(|face| (0, face)).collect();
    let (mut width, mut total) = (1.0, 0.0);
    for (depth, &cell) in plan.order.iter().enumerate() {
        width *= (children.len() * stride) as f64 / boards.len() as f64;
        total += width;
        if children.is_empty() || total > most || depth + 1 == cells {
            break;
        }
        let parents = std::mem::take(&mut boards);
        for _ in 0..children.len().min(BOARDS) {
            let (parent, face) = children.swap_remove(random.below(children.len()));
            let start = boards.len();
            boards.extend_from_slice(&parents[parent * stride..][..stride]);
            boards[start + cell] = face;
            boards[start + cells + space.stock.group_of(face)] -= 1;
        }
        children.clear();
        let next = plan.order[depth + 1];
        for (parent, board) in boards.chunks(stride).enumerate() {
            let faces = lookup.candidates(space, next, Wanted::of(space, board, next)).map(|index| lookup.face(index));
            children
                .extend(faces.filter(|&face| board[cells + space.stock.group_of(face)] > 0).map(|face| (parent, face)));
        }
    }
    total
}
