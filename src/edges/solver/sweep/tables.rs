//! What a sweep knows about one cell: for each face, the change that placing it makes to a packed board,
//! and for each seam that the cell closes and each label, the faces that fit.

use super::layout::{Bits, Layout, Seam};
use crate::edges::Side;
use crate::edges::solver::space::Space;
use crate::edges::stock::FaceId;

/// A label is a byte, so a list of masks of this length needs no bounds check.
pub(super) const LABELS: usize = 256;
/// No piece is left on a full board. The last move sets this bit, so that the board is kept.
pub(super) const FULL: u64 = 1;

pub(super) struct Tables {
    cell: usize,
    /// The words that hold the bits of this cell's faces.
    pub first_word: usize,
    pub words: usize,
    /// For each of those bits, its face.
    pub faces: Vec<FaceId>,
    /// How many seams the cell closes. It is at least two: a single seam is checked twice.
    pub seams: usize,
    /// For each of those, its side, and where a board keeps the label that it asks for.
    sides: [Option<Side>; 4],
    pub bytes: [usize; 4],
}

/// Calls `visit` with the faces that `cell` can hold, a group at a time, and that group's bits and size.
fn each_group(space: &Space, layout: &Layout, cell: usize, mut visit: impl FnMut(&[FaceId], Bits, usize)) {
    let stock = &space.stock;
    for faces in space.domain(cell).chunk_by(|&a, &b| stock.group_of(a) == stock.group_of(b)) {
        let group = stock.group_of(faces[0]);
        visit(faces, layout.groups[group], stock.groups[group].size());
    }
}

impl Tables {
    pub fn new(space: &Space, layout: &Layout, cell: Option<usize>) -> Self {
        let (mut first_word, mut last_word) = (usize::MAX, 0);
        let (mut sides, mut bytes, mut seams) = ([None; 4], [0; 4], 0);
        if let Some(cell) = cell {
            each_group(space, layout, cell, |_, Bits { first, width }, pieces| {
                first_word = first_word.min(first / 64);
                last_word = last_word.max((first + width * pieces - 1) / 64);
            });
            for (side, seam) in Side::ALL.into_iter().zip(layout.seams[cell]) {
                if let Seam::Closes(byte) = seam {
                    (sides[seams], bytes[seams]) = (Some(side), byte);
                    seams += 1;
                }
            }
        }
        if seams < 2 {
            (sides[1], bytes[1], seams) = (sides[0], bytes[0], 2);
        }
        let first_word = first_word.min(last_word);
        let words = last_word + 1 - first_word;
        Self { cell: cell.unwrap_or(0), first_word, words, faces: vec![0; 64 * words], seams, sides, bytes }
    }

    /// Writes, for each bit, what to `xor` into a board to place its face.
    pub fn write_moves(&mut self, space: &Space, layout: &Layout, is_last: bool, moves: &mut [u64]) {
        let seams = layout.seams[self.cell];
        each_group(space, layout, self.cell, |faces, Bits { first, width }, pieces| {
            for piece in 0..pieces {
                let own = first + piece * width;
                for (index, &face) in (own - 64 * self.first_word..).zip(faces) {
                    self.faces[index] = face;
                    let change = &mut moves[index * layout.size..][..layout.size];
                    change[0] = if is_last { FULL } else { 0 };
                    // This piece's bits go out, and those of the next identical one come in.
                    toggle(change, own, (pieces - piece).min(2) * width);
                    for (seam, label) in seams.into_iter().zip(space.stock.face(face).sides) {
                        let (byte, label) = match seam {
                            Seam::None => continue,
                            Seam::Closes(byte) => (byte, label),
                            Seam::Opens(byte) => (byte, space.board.labels.mate(label)),
                        };
                        change[byte / 8] ^= u64::from(label) << (byte % 8 * 8);
                    }
                }
            }
        });
    }

    /// Sets the bits of the faces of `least_group` and later groups in `masks`, which has a list for each
    /// seam and word. A cell that closes no seam has its faces under label 0.
    pub fn write_masks(&self, space: &Space, layout: &Layout, least_group: usize, masks: &mut [u64]) {
        each_group(space, layout, self.cell, |faces, Bits { first, width }, pieces| {
            if space.stock.group_of(faces[0]) < least_group {
                return;
            }
            for piece in 0..pieces {
                for (index, &face) in (first + piece * width - 64 * self.first_word..).zip(faces) {
                    for (seam, side) in self.sides[..self.seams].iter().enumerate() {
                        let label = side.map_or(0, |side| space.label(face, side).into());
                        masks[(seam * self.words + index / 64) * LABELS + label] |= 1 << (index % 64);
                    }
                }
            }
        });
    }
}

/// Inverts a run of at most 16 bits.
pub(super) fn toggle(words: &mut [u64], first_bit: usize, bits: usize) {
    let (run, word, shift) = ((1_u64 << bits) - 1, first_bit / 64, first_bit % 64);
    words[word] ^= run << shift;
    if shift + bits > 64 {
        words[word + 1] ^= run >> (64 - shift);
    }
}
