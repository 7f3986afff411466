//! The pieces as a search sees them: groups of interchangeable pieces, and the faces that each can show.
//!
//! People count pictures. A search that places faces from groups, not pieces in poses, meets each
//! picture once however many pieces are identical or symmetric. Pieces are dealt out at the end.

use std::ops::Range;

use super::Placed;
use super::board::{Board, Sides};
use super::pose::Pose;
use crate::sorting::sort;

/// An index into [`Stock::faces`]. Faces of earlier groups come first.
pub(crate) type FaceId = u16;

/// One way that the pieces of a group can look.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub sides: Sides,
    pub group: u16,
    /// How the group's first piece shows it. That is face down only for a mirror image, which no turn gives.
    pub pose: Pose,
}

pub(crate) struct Group {
    /// Its part of [`Stock::members`].
    members: Range<usize>,
    pub faces: Range<FaceId>,
    /// A fixed piece is a group of its own, with one face, which only this cell can hold.
    pub fixed_at: Option<usize>,
}

pub(crate) struct Stock {
    pub groups: Vec<Group>,
    pub faces: Vec<Face>,
    /// The pieces, group by group.
    members: Vec<usize>,
}

/// In the same order as the labels, and quicker to compare.
fn packed([top, right, bottom, left]: Sides) -> u64 {
    u64::from(top) << 48 | u64::from(right) << 32 | u64::from(bottom) << 16 | u64::from(left)
}

impl Group {
    pub fn size(&self) -> usize {
        self.members.len()
    }
}

impl Stock {
    pub fn new(board: &Board) -> Self {
        let cells = board.cells();
        let faces = Vec::with_capacity(cells * board.poses().count());
        let mut stock = Self { groups: Vec::with_capacity(cells), faces, members: Vec::with_capacity(cells) };
        let mut loose = vec![true; cells];
        for (cell, placed) in board.fixed.iter().enumerate() {
            if let Some(placed) = *placed {
                loose[placed.piece] = false;
                stock.add_group([placed.piece], board.shown(placed), Pose::allowed(false, false), Some(cell));
            }
        }

        let least_face = |piece: usize| board.poses().map(|pose| packed(pose.apply(board.pieces[piece]))).min();
        let mut sorted: Vec<_> =
            (0..cells).filter(|&piece| loose[piece]).map(|piece| (least_face(piece), piece)).collect();
        sort(&mut sorted);
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            stock.add_group(alike.iter().map(|&(_, piece)| piece), board.pieces[alike[0].1], board.poses(), None);
        }
        stock
    }

    fn add_group(
        &mut self,
        pieces: impl IntoIterator<Item = usize>,
        sides: Sides,
        poses: impl Iterator<Item = Pose>,
        fixed_at: Option<usize>,
    ) {
        let (group, first_face, first_member) = (self.groups.len() as u16, self.faces.len(), self.members.len());
        for pose in poses {
            let sides = pose.apply(sides);
            if self.faces[first_face..].iter().all(|face| face.sides != sides) {
                self.faces.push(Face { sides, group, pose });
            }
        }
        self.members.extend(pieces);
        let faces = first_face as FaceId..self.faces.len() as FaceId;
        self.groups.push(Group { members: first_member..self.members.len(), faces, fixed_at });
    }

    #[inline(always)]
    pub fn face(&self, face: FaceId) -> &Face {
        &self.faces[usize::from(face)]
    }

    pub fn group_of(&self, face: FaceId) -> usize {
        self.face(face).group.into()
    }

    /// Whether any two pieces are interchangeable.
    pub fn has_twins(&self) -> bool {
        self.groups.len() < self.members.len()
    }

    pub fn pieces(&self, group: &Group) -> &[usize] {
        &self.members[group.members.clone()]
    }

    /// The face of `group` that shows `sides`.
    pub fn find(&self, group: &Group, sides: Sides) -> Option<FaceId> {
        group.faces.clone().find(|&face| self.face(face).sides == sides)
    }

    /// What `face` becomes when its piece is moved so.
    pub fn moved(&self, face: FaceId, pose: Pose) -> FaceId {
        let Face { sides, group, pose: own } = *self.face(face);
        let group @ Group { faces, .. } = &self.groups[usize::from(group)];
        // Most groups have just the four turns of a piece, in order.
        if faces.len() == 4 && !pose.flipped && self.face(faces.end - 1).pose == (Pose { turns: 3, flipped: false }) {
            return faces.start + FaceId::from((own.turns + pose.turns) % 4);
        }
        self.find(group, pose.apply(sides)).expect("pieces can move as the board can")
    }

    /// Deals out pieces to show `picture`, with as few face down as can be.
    pub fn deal(&self, board: &Board, picture: &[FaceId]) -> Vec<Placed> {
        if !self.has_twins() {
            let only_piece = |(&face, fixed): (&FaceId, &Option<Placed>)| {
                fixed.unwrap_or_else(|| self.face(face).pose.place(self.members[self.group_of(face)]))
            };
            return picture.iter().zip(&board.fixed).map(only_piece).collect();
        }
        let mut cells = vec![None; picture.len()];
        // A face takes a piece of its own hand while there is one. Only then are the others flipped.
        for (hand, face_up) in [(false, true), (true, true), (false, false), (true, false)] {
            if !board.flip && (hand || !face_up) {
                break;
            }
            let mut dealt = vec![false; picture.len()];
            cells.iter().flatten().for_each(|placed: &Placed| dealt[placed.piece] = true);
            let mut next: Vec<_> = self.groups.iter().map(|group| group.members.clone()).collect();
            for (cell, &face) in picture.iter().enumerate() {
                let Face { sides, group, pose } = *self.face(face);
                if cells[cell].is_some() || pose.flipped != hand {
                    continue;
                }
                let mut pieces = next[usize::from(group)].by_ref().map(|member| self.members[member]);
                cells[cell] = board.fixed[cell].or_else(|| {
                    pieces.find_map(|piece| {
                        let mut poses = board.poses().filter(|pose| pose.flipped != face_up && !dealt[piece]);
                        poses.find(|pose| pose.apply(board.pieces[piece]) == sides).map(|pose| pose.place(piece))
                    })
                });
            }
        }
        cells.into_iter().map(|placed| placed.expect("a picture uses each group's pieces exactly")).collect()
    }
}
