//! The moves of the whole board that take a solution to the same solution.
//!
//! Of the pictures that are one solution, the *leader* is the least, comparing faces cell by cell in
//! the order of the search. A count takes leaders only, so it needs no memory of what it has seen. And
//! a partial board that is already greater than one of its images can be dropped early.

use super::Placed;
use super::board::Board;
use super::pose::Pose;
use super::stock::{FaceId, Stock};

/// A cell of a partial picture that has no face yet.
pub(crate) const EMPTY: FaceId = FaceId::MAX;

pub(crate) struct Symmetry {
    pub pose: Pose,
    /// For each cell, the cell whose face is moved onto it.
    pub sources: Vec<u16>,
    /// What each face becomes.
    pub faces: Vec<FaceId>,
}

/// Every symmetry but the one that moves nothing.
pub(crate) struct Symmetries(pub Vec<Symmetry>);

impl Symmetry {
    fn new(board: &Board, stock: &Stock, pose: Pose) -> Self {
        let mut sources = vec![0; board.cells()];
        for cell in 0..board.cells() {
            sources[pose.move_cell(cell, board.rows, board.cols)] = cell as u16;
        }
        let mut faces = vec![0; stock.faces.len()];
        faces.iter_mut().zip(0..).for_each(|(moved, face)| *moved = stock.moved(face, pose));
        Self { pose, sources, faces }
    }

    /// What the image of `picture` has in `cell`.
    #[inline(always)]
    fn at(&self, picture: &[FaceId], cell: usize) -> FaceId {
        self.faces.get(usize::from(picture[usize::from(self.sources[cell])])).copied().unwrap_or(EMPTY)
    }

    fn image(&self, picture: &[FaceId]) -> Vec<FaceId> {
        let mut image = vec![EMPTY; picture.len()];
        image.iter_mut().enumerate().for_each(|(cell, face)| *face = self.at(picture, cell));
        image
    }
}

impl Symmetries {
    pub fn new(board: &Board, stock: &Stock) -> Self {
        if board.fixed.iter().any(Option::is_some) {
            return Self(Vec::new());
        }
        let poses = board.poses().skip(1).filter(|pose| board.rows == board.cols || pose.turns % 2 == 0);
        Self(poses.map(|pose| Symmetry::new(board, stock, pose)).collect())
    }

    /// How many there are, with the one that moves nothing.
    pub fn count(&self) -> usize {
        self.0.len() + 1
    }

    /// Whether the cells are one, or some symmetry moves one onto the other.
    pub fn joins(&self, cell: usize, other: usize) -> bool {
        cell == other || self.0.iter().any(|symmetry| usize::from(symmetry.sources[cell]) == other)
    }

    /// If `picture` is a leader, how many different pictures it stands for. A partial picture gets
    /// `None` only if no way to finish it is a leader.
    pub fn led_by(&self, picture: &[FaceId], order: &[usize]) -> Option<u64> {
        let mut unchanged = 1;
        for symmetry in &self.0 {
            let mut pairs = order.iter().map(|&cell| (picture[cell], symmetry.at(picture, cell)));
            match pairs.find(|&(own, image)| own != image || own == EMPTY) {
                Some((own, image)) if own != EMPTY && image < own => return None,
                Some(_) => {}
                None => unchanged += 1,
            }
        }
        Some((self.count() / unchanged) as u64)
    }

    /// The same for all pictures of one solution, whatever search found them.
    pub fn key(&self, picture: &[FaceId]) -> Vec<FaceId> {
        let mut least = picture.to_vec();
        for symmetry in &self.0 {
            let mut pairs = least.iter().enumerate().map(|(cell, &own)| (symmetry.at(picture, cell), own));
            if pairs.find(|(image, own)| image != own).is_some_and(|(image, own)| image < own) {
                least = symmetry.image(picture);
            }
        }
        least
    }

    /// The solution in the form that has the fewest pieces face down, and then the fewest turned.
    pub fn plainest(&self, board: &Board, stock: &Stock, picture: &[FaceId]) -> Vec<Placed> {
        let cost = |pose: Pose| u32::from(pose.flipped) << 16 | u32::from(pose.turns > 0);
        let effort = |form: &[FaceId]| -> u32 {
            match stock.has_twins() {
                true => stock.deal(board, form).iter().map(|placed| cost(placed.pose())).sum(),
                false => form.iter().map(|&face| cost(stock.face(face).pose)).sum(),
            }
        };
        let (mut best, mut least) = (picture.to_vec(), effort(picture));
        for form in self.0.iter().map(|symmetry| symmetry.image(picture)) {
            let effort = effort(&form);
            if effort < least {
                (best, least) = (form, effort);
            }
        }
        stock.deal(board, &best)
    }
}
