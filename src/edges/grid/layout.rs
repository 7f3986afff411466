//! Where each cell lies on paper. This is all that the page knows of lattices.

use serde::Serialize;

use super::cells::Grid;
use super::drawing::{self, MAX_CELLS, Place};
use super::lattice::Point;
use super::shape::Shape;
use crate::edges::ids::{SideId, Spot};
use crate::error::Result;

/// A canvas has more cells than any board that is drawn on it.
const MOST_DRAWN: usize = 8 * MAX_CELLS;

/// A board on paper, with its top left at the origin. Angles are in degrees clockwise.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BoardLayout {
    pub width: f64,
    pub height: f64,
    /// The shape, its usual way up.
    pub piece: PieceLayout,
    /// The shape in each way that a cell lies.
    pub tiles: Vec<PieceLayout>,
    pub cells: Vec<CellLayout>,
    /// The outer sides, clockwise round the board from its first cell, and then round any hole.
    pub rim: Vec<RimSide>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RimSide {
    pub cell: usize,
    pub side: usize,
    /// The index of the one that begins where this one ends.
    pub next: usize,
}

/// A piece about its centre.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PieceLayout {
    #[cfg_attr(feature = "wasm", tsify(type = "[x: number, y: number][]"))]
    pub corners: Vec<Point>,
    /// Side k runs from corner k to the next.
    pub sides: Vec<SideLayout>,
    /// The `turns` that the shape allows.
    pub turns: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SideLayout {
    #[cfg_attr(feature = "wasm", tsify(type = "[x: number, y: number]"))]
    pub middle: Point,
    /// The way that it faces, from straight up: above −180, and up to 180.
    pub bearing: f64,
    pub length: f64,
    /// From the centre to its middle.
    pub depth: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CellLayout {
    /// In the drawing.
    pub row: usize,
    pub col: usize,
    #[cfg_attr(feature = "wasm", tsify(type = "[x: number, y: number]"))]
    pub centre: Point,
    /// Which of `tiles` it is.
    pub tile: usize,
    /// The colour of a chessboard, as far as the shape allows one.
    pub odd: bool,
    /// For each side, the one that it touches.
    #[cfg_attr(feature = "wasm", tsify(type = "(CellSide | null)[]"))]
    pub across: Vec<Option<Spot>>,
}

/// Every cell of a board's lattice, a little way round it too.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Canvas {
    pub board: Vec<String>,
    /// The row and the column at which the board's own drawing starts.
    #[cfg_attr(feature = "wasm", tsify(type = "[row: number, col: number]"))]
    pub offset: [usize; 2],
}

/// Every lattice turns its pieces by multiples of 30°.
fn turned(point: Point, degrees: f64) -> Point {
    let (sin, cos) = (0.5, 0.75_f64.sqrt());
    let steps = (degrees as i32 / 30).rem_euclid(12);
    let squarely = (0..steps / 3).fold(point, |[x, y], _| [-y, x]);
    (0..steps % 3).fold(squarely, |[x, y], _| [x * cos - y * sin, x * sin + y * cos])
}

/// The outer side that begins where this one ends: turn about that corner until no cell is met.
fn next_on_rim(grid: &Grid, Spot { cell, side }: Spot) -> Spot {
    let next = Spot { cell, side: SideId::new((side.index() + 1) % grid.sides()) };
    grid.across(next).map_or(next, |met| next_on_rim(grid, met))
}

fn rim_of(grid: &Grid) -> Vec<RimSide> {
    let (mut rim, mut is_walked) = (Vec::new(), vec![false; grid.len() * grid.sides()]);
    for start in grid.spots().filter(|&spot| grid.across(spot).is_none()) {
        let (first, mut spot) = (rim.len(), start);
        while !std::mem::replace(&mut is_walked[spot.cell.index() * grid.sides() + spot.side.index()], true) {
            let (cell, side) = (spot.cell.index(), spot.side.index());
            spot = next_on_rim(grid, spot);
            rim.push(RimSide { cell, side, next: if spot == start { first } else { rim.len() + 1 } });
        }
    }
    rim
}

impl PieceLayout {
    fn new(shape: Shape, rotation: f64) -> Self {
        let lattice = shape.lattice();
        let count = lattice.sides();
        let corners: Vec<Point> = lattice.corners.iter().map(|&corner| turned(corner, rotation)).collect();
        let side = |side: usize| {
            let ([x, y], [next_x, next_y]) = (corners[side], corners[(side + 1) % count]);
            let middle = [(x + next_x) / 2.0, (y + next_y) / 2.0];
            let bearing = (next_y - y).atan2(next_x - x).to_degrees().round();
            SideLayout {
                middle,
                bearing: 180.0 - (180.0 - bearing).rem_euclid(360.0),
                length: (next_x - x).hypot(next_y - y).round(),
                depth: middle[0].hypot(middle[1]).round(),
            }
        };
        let (sides, turns) = ((0..count).map(side).collect(), (0..count as u8).step_by(lattice.turn.into()).collect());
        Self { corners, sides, turns }
    }
}

impl BoardLayout {
    /// The cells need not hang together, so that a board can be shown while it is being drawn.
    pub(crate) fn new(shape: Shape, drawing: &[String]) -> Result<Self> {
        let (grid, piece) = (Grid::loose(shape, drawing, MOST_DRAWN)?, PieceLayout::new(shape, 0.0));
        let (mut least, mut most) = ([f64::MAX; 2], [f64::MIN; 2]);
        for Spot { cell, side } in grid.spots() {
            let corner = turned(shape.lattice().corners[side.index()], grid.places[cell].tile.rotation);
            for (axis, centre) in grid.centre(cell).into_iter().enumerate() {
                (least[axis], most[axis]) =
                    (least[axis].min(centre + corner[axis]), most[axis].max(centre + corner[axis]));
            }
        }
        let (mut rotations, mut cells) = (Vec::new(), Vec::<CellLayout>::new());
        for cell in grid.cells() {
            let (Place { row, col, tile }, [x, y]) = (grid.places[cell], grid.centre(cell));
            if !rotations.contains(&tile.rotation) {
                rotations.push(tile.rotation);
            }
            let tile = rotations.iter().take_while(|&&rotation| rotation != tile.rotation).count();
            let across = grid.around(cell).to_vec();
            let odd =
                across.iter().flatten().rev().find_map(|met| cells.get(met.cell.index())).is_some_and(|it| !it.odd);
            cells.push(CellLayout { row, col, centre: [x - least[0], y - least[1]], tile, odd, across });
        }
        let tiles = rotations.into_iter().map(|rotation| PieceLayout::new(shape, rotation)).collect();
        Ok(Self { width: most[0] - least[0], height: most[1] - least[1], piece, tiles, cells, rim: rim_of(&grid) })
    }
}

impl Canvas {
    pub(crate) fn new(shape: Shape, drawing: &[String]) -> Result<Self> {
        let lattice = shape.lattice();
        let places = drawing::read(lattice, drawing, MAX_CELLS)?;
        let steps = || lattice.first_tile().sides.iter();
        let offset =
            [steps().map(|step| step.1).max(), steps().map(|step| step.2).max()].map(|most| most.unwrap_or(0) as usize);
        let (rows, cols) =
            places.iter().fold((0, 0), |(rows, cols), place| (rows.max(place.row + 1), cols.max(place.col + 1)));
        let anchor = Place { row: places[0].row + offset[0], col: places[0].col + offset[1], ..places[0] };
        let tile_at = |row, col| drawing::tile_at(lattice, anchor, row, col);
        Ok(Self { board: drawing::write(rows + 2 * offset[0], cols + 2 * offset[1], tile_at), offset })
    }
}
