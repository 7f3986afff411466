//! What every strategy searches: the board, its stock, and the faces that each cell can hold at all.

use crate::edges::Side;
use crate::edges::board::Board;
use crate::edges::label::Label;
use crate::edges::stock::{FaceId, Stock};
use crate::edges::symmetry::Symmetries;

/// What one side of a cell asks of a face, before any piece is placed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    Anything,
    /// A label that some other side could mate.
    Seam,
    Exactly(Label),
}

pub(crate) struct Space {
    pub board: Board,
    pub stock: Stock,
    pub symmetries: Symmetries,
    /// The lists of faces that cells can hold, in ascending order. Cells that ask the same share one.
    pub domains: Vec<Vec<FaceId>>,
    /// For each cell, its index in `domains`.
    pub domain_of: Vec<usize>,
    neighbours: Vec<[Option<u16>; 4]>,
}

impl Space {
    pub fn new(board: Board) -> Self {
        let stock = Stock::new(&board);
        let symmetries = Symmetries::new(&board, &stock);
        let can_mate = can_mate(&board);
        let all_can_mate = !can_mate.contains(&false);
        let fixed_groups = stock.groups.iter().take_while(|group| group.fixed_at.is_some());
        let mut domains: Vec<Vec<FaceId>> = fixed_groups.map(|group| group.faces.clone().collect()).collect();
        let first_loose = domains.len();

        let around = |cell| Side::ALL.map(|side| board.neighbour(cell, side).map(|other| other as u16));
        let neighbours: Vec<_> = (0..board.cells()).map(around).collect();
        let mut known: Vec<[Demand; 4]> = Vec::new();
        let mut fixed_cells = 0..;
        let mut domain_of = Vec::with_capacity(board.cells());
        for (cell, around) in neighbours.iter().enumerate() {
            if board.fixed[cell].is_some() {
                domain_of.extend(fixed_cells.next());
                continue;
            }
            let demands = Side::ALL.map(|side| match demand(&board, around[side as usize], side) {
                Demand::Seam if all_can_mate => Demand::Anything,
                demand => demand,
            });
            let index = known.iter().position(|&other| other == demands).unwrap_or_else(|| {
                let meets = |&face: &FaceId| {
                    demands.iter().zip(stock.face(face).sides).all(|(&demand, label)| match demand {
                        Demand::Anything => true,
                        Demand::Seam => can_mate[usize::from(label)],
                        Demand::Exactly(wanted) => label == wanted,
                    })
                };
                let mut faces = Vec::with_capacity(stock.faces.len());
                let loose = first_loose as FaceId..stock.faces.len() as FaceId;
                if demands == [Demand::Anything; 4] {
                    faces.extend(loose)
                } else {
                    faces.extend(loose.filter(meets))
                }
                domains.push(faces);
                known.push(demands);
                known.len() - 1
            });
            domain_of.push(first_loose + index);
        }
        Self { board, stock, symmetries, domains, domain_of, neighbours }
    }

    /// The cells next to `cell`, each with the side of `cell` that it is on.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = (Side, usize)> + use<> {
        let around = self.neighbours[cell];
        (0..4).filter_map(move |side| Some((Side::ALL[side], usize::from(around[side]?))))
    }

    pub fn domain(&self, cell: usize) -> &[FaceId] {
        &self.domains[self.domain_of[cell]]
    }

    pub fn label(&self, face: FaceId, side: Side) -> Label {
        self.stock.face(face).sides[side as usize]
    }

    /// The label that the neighbour on `side` of `face` must show to it.
    pub fn wanted_beside(&self, face: FaceId, side: Side) -> Label {
        self.board.labels.mate(self.label(face, side))
    }
}

fn demand(board: &Board, neighbour: Option<u16>, side: Side) -> Demand {
    match neighbour.map(|other| board.fixed[usize::from(other)]) {
        None => board.border.map_or(Demand::Anything, Demand::Exactly),
        Some(None) => Demand::Seam,
        Some(Some(fixed)) => Demand::Exactly(board.labels.mate(board.shown(fixed)[side.opposite() as usize])),
    }
}

/// For each label, whether it can be in a seam: there is a pair to spare once the border has its share.
/// This is what keeps the pieces of a frame out of the middle.
fn can_mate(board: &Board) -> Vec<bool> {
    let mut spare = board.label_counts();
    if let Some(border) = board.border.map(usize::from) {
        spare[border] = spare[border].saturating_sub(board.rim());
    }
    let paired = |label: Label| {
        let mate = board.labels.mate(label);
        spare[usize::from(label)] > 0 && spare[usize::from(mate)] > usize::from(mate == label)
    };
    board.labels.all().map(paired).collect()
}
