//! Chooses the order of the cells, which matters more than anything else.

use super::estimate::{Estimate, Odds};
use super::space::Space;
use super::{orders, sample};
use crate::edges::stock::FaceId;
use crate::edges::symmetry::EMPTY;
use crate::search::Goal;

pub(super) struct Plan {
    pub order: Vec<usize>,
    pub estimate: Estimate,
    /// The last group that the first cell of a leader can hold, if that is known.
    pin: Option<usize>,
}

/// A search of fewer placements takes less time than looking for a better plan would.
const TRIVIAL: f64 = 3000.0;
/// A count of more placements is worth the milliseconds that sampling takes.
const LONG: f64 = 2e8;

/// Up to a 3×3 without flips, any order is quick, and an estimate would take as long as the usual search.
pub(super) fn is_tiny(space: &Space) -> bool {
    space.board.cells() <= 9 && space.stock.faces.len() <= 36
}

/// A few plans, the cheapest first.
pub(super) fn plans(space: &Space, goal: Goal) -> Vec<Plan> {
    let (rows, cols) = (space.board.rows, space.board.cols);
    let middle = (rows - 1) / 2 * cols + (cols - 1) / 2;
    let fixed = space.board.fixed.iter().position(Option::is_some);
    // Of two plans that seem alike, the first is taken. Without turning, the rim rules much out: see `sweep::rim`.
    let (first, second) = if space.board.rotate { (middle, 0) } else { (0, middle) };
    let growing =
        [fixed, Some(first), Some(second)].into_iter().flatten().map(|start| orders::growing(rows, cols, start));
    let others = [orders::by_rows, orders::by_columns, orders::shrinking, orders::rim_first];

    if is_tiny(space) {
        let order = orders::growing(rows, cols, fixed.unwrap_or(middle));
        return vec![Plan { order, estimate: Estimate { placements: 0.0, pictures: 0.0 }, pin: None }];
    }
    let odds = Odds::new(space);
    let mut plans: Vec<Plan> = Vec::new();
    for order in growing.chain(others.into_iter().map(|order| order(rows, cols))) {
        let plan = Plan::new(space, &odds, order);
        let placements = plan.estimate.placements;
        plans.insert(plans.partition_point(|other| other.estimate.placements <= placements * 1.001), plan);
        if placements < TRIVIAL {
            break;
        }
    }
    if goal.count && plans[0].estimate.placements > LONG {
        let best = sample::cheapest(space, &plans);
        plans[..=best].rotate_right(1);
    }
    plans
}

impl Plan {
    pub fn new(space: &Space, odds: &Odds, order: Vec<usize>) -> Self {
        let pin = pin(space, order[0]);
        Self { estimate: odds.estimate(&order, pin.is_some()), order, pin }
    }

    /// The faces that the first cell of a leader can hold.
    pub fn first_faces(&self, space: &Space) -> Vec<FaceId> {
        let mut picture = vec![EMPTY; self.order.len()];
        let can_lead = |&face: &FaceId| {
            picture[self.order[0]] = face;
            self.pin.is_none_or(|pin| space.stock.group_of(face) <= pin)
                && space.symmetries.led_by(&picture, &self.order).is_some()
        };
        space.domain(self.order[0]).iter().copied().filter(can_lead).collect()
    }
}

/// The first group that can lie nowhere but in `cell` and the cells that symmetries move onto it, such
/// as a corner piece of a frame. Some form of every solution has it in `cell`, so the leader has no later one there.
fn pin(space: &Space, cell: usize) -> Option<usize> {
    let mut is_elsewhere = vec![false; space.domains.len()];
    for other in (0..space.board.cells()).filter(|&other| !space.symmetries.joins(cell, other)) {
        is_elsewhere[space.domain_of[other]] = true;
    }
    let mut is_confined = vec![true; space.stock.groups.len()];
    for (domain, _) in space.domains.iter().zip(is_elsewhere).filter(|&(_, is_elsewhere)| is_elsewhere) {
        domain.iter().for_each(|&face| is_confined[space.stock.group_of(face)] = false);
    }
    is_confined.into_iter().position(|is_confined| is_confined)
}
