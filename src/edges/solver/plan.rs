//! Chooses the order of the cells, which matters more than anything else.

use super::estimate::{Estimate, Odds};
use super::sample;
use super::space::Space;
use crate::edges::grid::Course;
use crate::edges::ids::{CellId, FaceId};
use crate::edges::symmetry::Orbit;
use crate::search::Goal;

pub(super) struct Plan {
    pub order: Vec<CellId>,
    pub estimate: Estimate,
    /// A leader has the lowest class in one of these cells. There are none if that would show only late.
    pub anchors: Vec<CellId>,
}

/// A search of fewer placements takes less time than looking for a better plan would.
const TRIVIAL: f64 = 3000.0;
/// A search of more is worth a look for symmetries of the set, and roots that reach past several anchors.
const SIZEABLE: f64 = 1e6;
/// The anchors must be among this many first cells.
const ANCHOR_DEPTH: usize = 6;
/// The set's symmetries take memory for each cell, and larger boards are never searched to the end.
const MOST_CELLS: usize = 64;
/// A count of more placements is worth the milliseconds that sampling takes.
const LONG: f64 = 2e8;
/// To list more solutions than this is much like counting them.
const LONG_LIST: usize = 1000;

/// Up to a 3×3 without flips, any order is quick, and an estimate would take as long as the usual search.
pub(super) fn is_tiny(space: &Space) -> bool {
    space.board.cells() <= 9 && space.stock.faces.len() <= 36
}

/// A few plans, the cheapest first. It makes the most of the symmetries of `space` first.
pub(super) fn plans(space: &mut Space, goal: Goal) -> Vec<Plan> {
    if !is_tiny(space) {
        space.rank_classes();
    }
    let mut plans = by_estimate(space);
    let placements = plans[0].estimate.placements;
    let may_exchange = placements > SIZEABLE && space.board.cells() <= MOST_CELLS;
    // A set that is regular enough to have exchanges is one that fools the estimate.
    let has_exchanges = may_exchange && space.symmetries.add_exchanges(&space.board, &space.stock);
    if has_exchanges {
        space.rank_classes();
        plans = by_estimate(space);
    }
    // Shares must be cut from the same plan, whatever is asked of each.
    let is_exhaustive = goal.count || goal.share.is_some() || goal.limit > LONG_LIST;
    if is_exhaustive && (placements > LONG || has_exchanges) {
        let starts = plans.iter().map(|plan| (&plan.order[..], plan.first_faces(space), plan.rivals(space)));
        let best = sample::cheapest(space, &mut { starts });
        plans[..=best].rotate_right(1);
    }
    plans
}

fn by_estimate(space: &Space) -> Vec<Plan> {
    let board = &space.board;
    let (grid, middle) = (&board.grid, board.grid.middle());
    let fixed = grid.cells().find(|&cell| board.fixed[cell].is_some());
    // Of two plans that seem alike, the first is taken. Without turning, the rim rules much out: see `batched::rim`.
    let (first, second) = if board.rotate { (middle, CellId(0)) } else { (CellId(0), middle) };
    let growing = [fixed, Some(first), Some(second)].into_iter().flatten().map(Course::From);
    let others = [Course::Downward, Course::Rightward, Course::Shrinking, Course::RimFirst];

    if is_tiny(space) {
        let order = grid.order(Course::From(fixed.unwrap_or(middle)));
        return vec![Plan { order, estimate: Estimate { placements: 0.0, pictures: 0.0 }, anchors: Vec::new() }];
    }
    let odds = Odds::new(space);
    let mut plans: Vec<Plan> = Vec::new();
    for course in growing.chain(others) {
        let plan = Plan::new(space, &odds, grid.order(course));
        let placements = plan.estimate.placements;
        plans.insert(plans.partition_point(|other| other.estimate.placements <= placements * 1.001), plan);
        if placements < TRIVIAL {
            break;
        }
    }
    plans
}

impl Plan {
    pub fn new(space: &Space, odds: &Odds, order: Vec<CellId>) -> Self {
        let (plain, anchors) = (odds.estimate(&order, None), anchors(space, &order));
        // Several anchors set the rivals aside, which pays only if it is one piece that must lie in one of them.
        let lowest = space.stock.groups.iter().filter(|group| space.symmetries.class_of(group.first_face()) == 0);
        let is_one_piece = || lowest.map(|group| group.size()).sum::<usize>() == 1;
        let is_early = |last| order.iter().take(ANCHOR_DEPTH).any(|&cell| cell == last);
        match anchors.last() {
            Some(&last) if last == order[0] || (plain.placements > SIZEABLE && is_early(last) && is_one_piece()) => {
                Self { estimate: odds.estimate(&order, Some(last)), order, anchors }
            }
            _ => Self { estimate: plain, order, anchors: Vec::new() },
        }
    }

    /// `None` if `picture` is no leader, or is partial and no way to finish it is one.
    pub fn led_by(&self, space: &Space, picture: &[FaceId]) -> Option<Orbit> {
        space.symmetries.led_by_anchored(picture, &self.anchors, &self.order)
    }

    /// How many cells it takes to fill the anchors.
    pub fn anchor_depth(&self) -> usize {
        self.order.iter().position(|cell| Some(cell) == self.anchors.last()).map_or(0, |depth| depth + 1)
    }

    /// For each depth, whether a leader has no lower class there than in the first cell.
    pub fn rivals(&self, space: &Space) -> Vec<bool> {
        let (first, is_unanchored) = (self.order[0], self.anchors.is_empty());
        self.order.iter().map(|&cell| is_unanchored && cell != first && space.symmetries.joins(first, cell)).collect()
    }

    /// The faces that the first cell of a leader can hold.
    pub fn first_faces(&self, space: &Space) -> Vec<FaceId> {
        let mut picture = vec![FaceId::EMPTY; self.order.len()];
        let can_lead = |&face: &FaceId| {
            picture[self.order[0]] = face;
            self.led_by(space, &picture).is_some()
        };
        space.domain(self.order[0]).iter().copied().filter(can_lead).collect()
    }
}

/// The cells that can hold the lowest class, but for those that a symmetry moves onto an earlier one. Some form
/// of every solution has it in one of them, unless it may stay in the box.
fn anchors(space: &Space, order: &[CellId]) -> Vec<CellId> {
    let (symmetries, mut anchors) = (&space.symmetries, Vec::new());
    if space.board.spares() > 0 || symmetries.count() == 1 {
        return anchors;
    }
    let can_hold: Vec<_> =
        space.domains.iter().map(|domain| domain.iter().any(|&face| symmetries.class_of(face) == 0)).collect();
    for &cell in order.iter().filter(|&&cell| can_hold[space.domain_of[cell]]) {
        if anchors.len() <= ANCHOR_DEPTH && anchors.iter().all(|&anchor| !symmetries.joins(anchor, cell)) {
            anchors.push(cell);
        }
    }
    anchors
}
