//! Tables of the faces that fit a cell, given the labels that its neighbours ask for.

use std::ops::Range;

use super::space::Space;
use crate::edges::Side;
use crate::edges::label::Label;
use crate::edges::stock::FaceId;
use crate::edges::symmetry::EMPTY;
use crate::sorting::sort;

/// The labels that a cell must show on the sides where it has a neighbour already.
/// Each side has 16 bits, which hold its label plus one, or zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wanted(u64);

impl Wanted {
    pub fn of(space: &Space, picture: &[FaceId], cell: usize) -> Self {
        let mut wanted = Self::default();
        for (side, other) in space.neighbours(cell).filter(|&(_, other)| picture[other] != EMPTY) {
            wanted.set(side, space.wanted_beside(picture[other], side.opposite()));
        }
        wanted
    }

    pub fn set(&mut self, side: Side, label: Label) {
        self.0 |= (u64::from(label) + 1) << (16 * side as usize);
    }

    pub fn clear(&mut self, side: Side) {
        self.0 &= !(0xffff << (16 * side as usize));
    }

    pub fn has(self, side: Side) -> bool {
        (self.0 >> (16 * side as usize)) as u16 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One bit for each side that has a label.
    fn sides(self) -> usize {
        Side::ALL.into_iter().map(|side| usize::from(self.has(side)) << side as usize).sum()
    }
}

/// There is a table for each domain and set of sides. Each is made when it is first needed.
pub(super) struct Lookup {
    /// Where each table lies in `entries`.
    tables: Vec<[Option<(u32, u32)>; 16]>,
    /// Each table is sorted. The second part of an entry is a face.
    entries: Vec<(u64, FaceId)>,
    pub work: u64,
}

impl Lookup {
    pub fn new(space: &Space) -> Self {
        Self { tables: vec![[None; 16]; space.domains.len()], entries: Vec::new(), work: 0 }
    }

    /// The faces that fit, as indices for [`Lookup::face`], whether or not a piece is left to show them.
    pub fn candidates(&mut self, space: &Space, cell: usize, wanted: Wanted) -> Range<usize> {
        let (start, end) = *self.tables[space.domain_of[cell]][wanted.sides()].get_or_insert_with(|| {
            let start = self.entries.len();
            self.entries.extend(space.domain(cell).iter().map(|&face| {
                let mut shown = Wanted::default();
                for side in Side::ALL.into_iter().filter(|&side| wanted.has(side)) {
                    shown.set(side, space.label(face, side));
                }
                (shown.0, face)
            }));
            sort(&mut self.entries[start..]);
            self.work += 4 * space.domain(cell).len() as u64;
            (start as u32, self.entries.len() as u32)
        });
        self.work += 3;
        let table = &self.entries[start as usize..end as usize];
        let first = table.partition_point(|&(shown, _)| shown < wanted.0);
        let count = table[first..].partition_point(|&(shown, _)| shown == wanted.0);
        start as usize + first..start as usize + first + count
    }

    pub fn face(&self, index: usize) -> FaceId {
        self.entries[index].1
    }
}
