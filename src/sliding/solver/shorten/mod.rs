//! Finds solutions, short but not proved so.
//!
//! An *attempt* always ends with one. It follows a beam search as far as that gets. Where the beam is
//! stuck, the constructive method finishes a line, and a new beam takes the smaller board that is left.
//! When the attempt's work is spent, the constructive method does all the rest.

mod beam;
mod construct;
mod energy;
mod pull;
mod spin;
mod trail;

use serde::{Deserialize, Serialize};

use super::route::{Packed, Route};
use crate::sliding::grid::Move;
use crate::sliding::position::Position;
use beam::Beam;
use construct::Construction;

/// A beam narrower than this is mostly stuck.
const NARROWEST: usize = 12;

/// One of a series of attempts at a puzzle. They grow in effort, and differ in chance and direction.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    number: u32,
    width: usize,
    /// The units of work that it is expected to take. With none, it only constructs.
    pub work: u64,
}

impl Attempt {
    /// The attempt after `previous`, or the first.
    pub fn after(previous: Option<Self>, start: &Position) -> Self {
        let Some(previous) = previous else { return Self { number: 0, width: 0, work: 0 } };
        let (grid, distance) = (start.grid, u64::from(start.manhattan()));
        let per_width = (distance * 3 / 2 + 10) * Beam::node_work(grid);
        // A large board starts with the narrowest beam for a part of the way.
        let least = (per_width * NARROWEST as u64).min(10_000_000);
        let most = per_width * Beam::widest(grid) as u64;
        let work = (previous.work * 16 / 10).clamp(least, most);
        Self { number: previous.number + 1, width: ((work / per_width) as usize).max(NARROWEST), work }
    }

    /// From the goal to the start. It is a puzzle just as hard, in which the beam has other luck.
    fn is_backward(self) -> bool {
        self.number > 0 && self.number.is_multiple_of(2)
    }
}

enum Stage {
    /// Playing moves that were chosen. A beam follows, or else the constructive method.
    Playing {
        moves: std::vec::IntoIter<Move>,
        then_beam: bool,
    },
    Searching(Box<Beam>),
    /// It goes on at least until the route has this length.
    Constructing(Box<Construction>, usize),
}

pub(crate) struct Shortening {
    attempt: Attempt,
    /// Where the route has led, without the lines that were constructed.
    position: Position,
    route: Route,
    stage: Stage,
    /// The work that beams may still take.
    allowance: u64,
}

impl Shortening {
    pub fn new(start: &Position, attempt: Attempt) -> Self {
        let position = if attempt.is_backward() { start.inverse() } else { start.clone() };
        let mut opening = Vec::new();
        if attempt.number > 0 && spin::is_upside_down(&position) {
            let percent = 10 + attempt.number as usize % 3 * 10;
            opening = spin::opening(&position, percent, attempt.number % 4 < 2);
        }
        let stage = Stage::Playing { moves: opening.into_iter(), then_beam: attempt.work > 0 };
        Self { attempt, position, route: Route::default(), stage, allowance: 3 * attempt.work }
    }

    /// Does about `budget` units of work, and returns the solution once it is whole.
    pub fn step(&mut self, budget: u64) -> Option<Packed> {
        let mut work = 0;
        while work < budget {
            if matches!(&self.stage, Stage::Constructing(construction, _) if construction.is_solved()) {
                return Some(self.finish());
            }
            work += self.advance();
        }
        None
    }

    fn advance(&mut self) -> u64 {
        let set_up = 5 * self.position.homes.len() as u64;
        match &mut self.stage {
            Stage::Playing { moves, then_beam } => {
                if let Some(way) = moves.next() {
                    self.position.slide(way);
                    self.route.push(way);
                    return 1;
                }
                if *then_beam {
                    self.search()
                } else {
                    self.construct()
                }
                set_up
            }
            Stage::Searching(beam) if beam.has_ended() || self.allowance == 0 => {
                self.stage = Stage::Playing { moves: beam.best_moves().into_iter(), then_beam: false };
                set_up
            }
            Stage::Searching(beam) => {
                let work = beam.advance();
                self.allowance = self.allowance.saturating_sub(work);
                work
            }
            Stage::Constructing(construction, until) => {
                let work = construction.advance();
                let beam_is_due = self.allowance > 0 && construction.route.len() != *until && !construction.is_solved();
                if let Some(remainder) = beam_is_due.then(|| construction.remainder()).flatten() {
                    self.route = std::mem::take(&mut construction.route);
                    self.position = remainder;
                    self.search();
                    return work + set_up;
                }
                work
            }
        }
    }

    fn search(&mut self) {
        self.stage =
            Stage::Searching(Box::new(Beam::new(&self.position, self.attempt.width, self.attempt.number.into())));
    }

    fn construct(&mut self) {
        let route = std::mem::take(&mut self.route);
        let length = route.len();
        self.stage = Stage::Constructing(Box::new(Construction::new(self.position.clone(), route)), length);
    }

    fn finish(&mut self) -> Packed {
        if let Stage::Constructing(construction, _) = &mut self.stage {
            self.route = std::mem::take(&mut construction.route);
        }
        let route = std::mem::take(&mut self.route);
        if self.attempt.is_backward() { route.reversed() } else { route }.pack()
    }
}
