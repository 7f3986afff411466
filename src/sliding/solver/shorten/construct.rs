//! Solves any solvable board without search, the way that people do.
//!
//! It brings one outer line home, tile by tile, and never touches it again. What is left is a smaller
//! board. It takes a short side, and of the two the one farther from the gap's home, so the last 2×2
//! holds that home wherever it is. There, parity leaves nothing to do but go round.
//!
//! A tile is pushed by taking the gap round to its front. That is always possible, because the open
//! cells are two or more whole lines and two or more cells of another, and no single tile can cut those
//! in two. It is also why a line's last two tiles must go in together.

use std::collections::VecDeque;

use crate::sliding::grid::{Move, Spot};
use crate::sliding::position::Position;
use crate::sliding::solver::route::Route;

/// The units of work that one move takes.
const MOVE_WORK: u64 = 4;

/// The gap's path that swaps a line's last two tiles, as (lines inward, cells back from the line's end).
/// It starts at (1, 1), and is the shortest that there is within three lines.
#[rustfmt::skip]
const SWAP_LAST_TWO: [(u8, u8); 17] = [
    (0, 1), (0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1),
    (1, 1), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0),
];

pub(crate) struct Construction {
    position: Position,
    /// By a tile's home: where it is.
    places: Position,
    pub route: Route,
    /// By index: whether the gap must keep out.
    locked: Vec<bool>,
    /// The corners of what is left to do.
    first: Spot,
    last: Spot,
    /// How many tiles of the line in hand are home.
    placed: u8,
    /// For detours, by index: the way that the gap would take to get there.
    reached_by: Vec<Option<Move>>,
    queue: VecDeque<Spot>,
    visited: Vec<usize>,
}

/// An outer line of what is left.
#[derive(Clone, Copy)]
struct Line {
    start: Spot,
    length: u8,
    along: Move,
    inward: Move,
}

impl Line {
    fn spot(self, inward: u8, along: u8) -> Spot {
        let walk = |spot: Spot, way: Move, steps: u8| (0..steps).fold(spot, |spot, _| spot.next(way));
        walk(walk(self.start, self.inward, inward), self.along, along)
    }
}

impl Construction {
    /// `route` is what led to `position`.
    pub fn new(position: Position, route: Route) -> Self {
        let grid = position.grid;
        Self {
            places: position.inverse(),
            route,
            locked: grid.walled().map(|spot| !grid.contains(spot)).collect(),
            first: Spot { row: 1, col: 1 },
            last: Spot { row: grid.rows, col: grid.cols },
            placed: 0,
            reached_by: vec![None; position.homes.len()],
            queue: VecDeque::new(),
            visited: Vec::new(),
            position,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.first == self.last
    }

    /// What is left as a board of its own, if no line is half done.
    pub fn remainder(&self) -> Option<Position> {
        (self.placed == 0).then(|| self.position.cropped(self.first, self.last))
    }

    /// Brings the next tile or two home, and returns the work that it took.
    pub fn advance(&mut self) -> u64 {
        let before = self.route.len();
        match self.line() {
            None => self.go_round(),
            Some(line) if self.placed + 2 < line.length => {
                let home = line.spot(0, self.placed);
                self.bring(home, home);
                self.placed += 1;
            }
            Some(line) => self.end_line(line),
        }
        MOVE_WORK * (1 + self.route.len().abs_diff(before) as u64)
    }

    fn line(&self) -> Option<Line> {
        let (first, last, gap_home) = (self.first, self.last, self.position.gap_home());
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        let row = |row, inward| Line { start: Spot { row, ..first }, length: cols, along: Move::Right, inward };
        let col = |col, inward| Line { start: Spot { col, ..first }, length: rows, along: Move::Down, inward };
        match () {
            _ if rows == 2 && cols == 2 => None,
            _ if rows >= cols && gap_home.row - first.row >= last.row - gap_home.row => {
                Some(row(first.row, Move::Down))
            }
            _ if rows >= cols => Some(row(last.row, Move::Up)),
            _ if gap_home.col - first.col >= last.col - gap_home.col => Some(col(first.col, Move::Right)),
            _ => Some(col(last.col, Move::Left)),
        }
    }

    /// Puts the last tile but one in the corner and the last tile next to it, and turns both into the line.
    fn end_line(&mut self, line: Line) {
        let near_end = |(inward, back): (u8, u8)| line.spot(inward, line.length - 1 - back);
        let (corner, beside, inside) = (near_end((0, 0)), near_end((0, 1)), near_end((1, 0)));
        if self.position[beside] != beside || self.position[corner] != corner {
            self.bring(beside, corner);
            if self.position.gap == beside {
                self.step_gap(line.inward);
            }
            if self.position[beside] == corner {
                self.lock(beside, true);
                self.walk_gap(near_end((1, 1)));
                [beside, corner].into_iter().for_each(|spot| self.lock(spot, false));
                SWAP_LAST_TWO.into_iter().for_each(|place| self.walk_gap(near_end(place)));
            } else {
                self.lock(beside, true);
                self.bring(corner, inside);
                self.lock(beside, false);
                self.walk_gap(beside);
                self.step_gap(line.along);
                self.step_gap(line.inward);
                self.lock(inside, false);
            }
        }
        [beside, corner].into_iter().for_each(|spot| self.lock(spot, true));
        self.placed = 0;
        match line.inward {
            Move::Down | Move::Right => self.first = self.first.next(line.inward),
            Move::Up | Move::Left => self.last = self.last.next(line.inward),
        }
    }

    /// Turns the last 2×2 until it is solved. Its twelve positions form a ring.
    fn go_round(&mut self) {
        let (first, last) = (self.first, self.last);
        let corners = [first, Spot { col: last.col, ..first }, last, Spot { row: last.row, ..first }];
        let after = |spot: Spot, turn: usize| {
            corners[(corners.iter().position(|&corner| corner == spot).expect("the gap is inside") + turn) % 4]
        };
        // Six steps clockwise, and if that was the long way, back again and on. The route drops what is undone.
        for turn in [1; 6].into_iter().chain([3; 11]) {
            if corners.iter().any(|&corner| self.position[corner] != corner) {
                self.walk_gap(after(self.position.gap, turn));
            }
        }
        self.first = last;
    }

    fn lock(&mut self, spot: Spot, locked: bool) {
        self.locked[self.position.grid.index(spot)] = locked;
    }

    fn is_open(&self, spot: Spot) -> bool {
        !self.locked[self.position.grid.index(spot)]
    }

    /// Pushes the tile whose home is `tile` to `target`, and locks it there.
    fn bring(&mut self, tile: Spot, target: Spot) {
        while self.places[tile] != target {
            let (spot, gap) = (self.places[tile], self.position.gap);
            // Turning takes three moves and going straight on five, so the nearer front makes a staircase.
            let open = spot.ways_to(target).filter(|&way| self.is_open(spot.next(way)));
            let way =
                open.min_by_key(|&way| gap.distance(spot.next(way)) + 2 * u32::from(gap == spot.next(way.back())));
            let way = way.expect("what is locked never lies between a tile and its target");
            self.lock(spot, true);
            self.walk_gap(spot.next(way));
            self.lock(spot, false);
            self.step_gap(way.back());
        }
        self.lock(target, true);
    }

    /// Where the gap has a choice, it moves the tile that gains more by it.
    fn walk_gap(&mut self, target: Spot) {
        while self.position.gap != target {
            let gap = self.position.gap;
            let gain = |&way: &Move| {
                let (spot, home) = (gap.next(way), self.position[gap.next(way)]);
                let (before, after) =
                    (spot.along(way).abs_diff(home.along(way)), gap.along(way).abs_diff(home.along(way)));
                i32::from(before).pow(2) - i32::from(after).pow(2)
            };
            match gap.ways_to(target).filter(|&way| self.is_open(gap.next(way))).max_by_key(gain) {
                Some(way) => self.step_gap(way),
                None => self.make_detour(target),
            }
        }
    }

    /// Takes the gap round what blocks it, to the nearest cell that is nearer to `target`.
    fn make_detour(&mut self, target: Spot) {
        let (grid, gap) = (self.position.grid, self.position.gap);
        let mut spot = gap;
        while spot.distance(target) >= gap.distance(target) {
            for way in Move::ALL {
                let (next, index) = (spot.next(way), grid.index(spot.next(way)));
                if next != gap && !self.locked[index] && self.reached_by[index].is_none() {
                    self.reached_by[index] = Some(way);
                    self.visited.push(index);
                    self.queue.push_back(next);
                }
            }
            spot = self.queue.pop_front().expect("the open cells hang together");
        }
        self.retrace(spot);
        self.queue.clear();
        self.visited.drain(..).for_each(|index| self.reached_by[index] = None);
    }

    fn retrace(&mut self, spot: Spot) {
        if let Some(way) = self.reached_by[self.position.grid.index(spot)] {
            self.retrace(spot.next(way.back()));
            self.step_gap(way);
        }
    }

    fn step_gap(&mut self, way: Move) {
        let (grid, gap) = (self.position.grid, self.position.gap);
        self.places.homes[grid.index(self.position[gap.next(way)])] = gap;
        self.position.slide(way.back());
        self.route.push(way.back());
    }
}
