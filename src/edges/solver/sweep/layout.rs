//! How a sweep packs a partial board into a few words.
//!
//! The first words say which pieces are left. A piece has one bit for each face that it could show in
//! one cell, so that the faces that fit are found by `and`. Of identical pieces only the next has its
//! bits set. The remaining words hold a byte for each open seam: the label that it asks for. A seam
//! between one cell of the order and the next is closed at once, and needs none.

use crate::edges::Side;
use crate::edges::solver::space::Space;
use crate::sorting::sort;

/// The sizes of a packed board, in words, that the inner loop is compiled for.
const SIZES: [usize; 3] = [2, 4, 8];

/// A run of at most 16 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Bits {
    pub first: usize,
    pub width: usize,
}

impl Bits {
    pub fn toggle(self, words: &mut [u64]) {
        let (run, word, shift) = ((1_u64 << self.width) - 1, self.first / 64, self.first % 64);
        words[word] ^= run << shift;
        if shift + self.width > 64 {
            words[word + 1] ^= run >> (64 - shift);
        }
    }
}

/// What a side of a cell has to do with the bytes of a board.
#[derive(Clone, Copy, Default)]
pub(super) enum Seam {
    #[default]
    None,
    /// The neighbour comes earlier, and has left its wish in this byte.
    Closes(usize),
    /// The neighbour comes later, and looks in this byte.
    Opens(usize),
}

pub(super) struct Layout {
    pub size: usize,
    /// For each group, the bits of its first piece. Those of the others follow.
    pub groups: Vec<Bits>,
    /// For each cell, its top, right, bottom and left.
    pub seams: Vec<[Seam; 4]>,
}

impl Layout {
    /// `None` if a partial board does not fit in the largest size.
    pub fn new(space: &Space, order: &[usize]) -> Option<Self> {
        let most_bits = 64 * SIZES[SIZES.len() - 1];
        if space.board.labels.len() > 256 || order.len() > most_bits {
            return None;
        }
        let (groups, bits) = place_groups(space);
        let (seams, bytes) = place_seams(space, order, bits.div_ceil(8));
        let size = SIZES.into_iter().find(|size| 8 * size >= bytes)?;
        Some(Self { size, groups, seams })
    }
}

/// Groups that suit the same cells go side by side, and in one word where they can, so that most cells
/// need to look at one word only. Also returns the number of bits.
fn place_groups(space: &Space) -> (Vec<Bits>, usize) {
    let stock = &space.stock;
    let mut groups = vec![Bits::default(); stock.groups.len()];
    let mut suits: Vec<(u64, u16)> = (0..groups.len() as u16).map(|group| (0, group)).collect();
    for (index, domain) in space.domains.iter().enumerate() {
        for faces in domain.chunk_by(|&a, &b| stock.group_of(a) == stock.group_of(b)) {
            let group = stock.group_of(faces[0]);
            groups[group].width = groups[group].width.max(faces.len());
            suits[group].0 |= 1 << (index % 64);
        }
    }
    sort(&mut suits);
    let mut next = 0_usize;
    for alike in suits.chunk_by(|a, b| a.0 == b.0) {
        let bits_of = |bits: Bits, group: u16| bits.width * stock.groups[usize::from(group)].size();
        let bits: usize = alike.iter().map(|&(_, group)| bits_of(groups[usize::from(group)], group)).sum();
        if (next % 64 + bits).div_ceil(64) > bits.div_ceil(64) {
            next = next.next_multiple_of(64);
        }
        for &(_, group) in alike {
            groups[usize::from(group)].first = next;
            next += bits_of(groups[usize::from(group)], group);
        }
    }
    (groups, next)
}

/// Gives each seam a byte for as long as it is open. Also returns the end of the bytes used.
fn place_seams(space: &Space, order: &[usize], first_byte: usize) -> (Vec<[Seam; 4]>, usize) {
    let mut seams = vec![[Seam::None; 4]; order.len()];
    let (mut free, mut end) = (Vec::new(), first_byte);
    let mut is_filled = vec![false; order.len()];
    for (depth, &cell) in order.iter().enumerate() {
        is_filled[cell] = true;
        for side in Side::ALL {
            if let Seam::Closes(byte) = seams[cell][side as usize] {
                free.push(byte);
            }
        }
        for (side, other) in space.neighbours(cell) {
            if !is_filled[other] && order.get(depth + 1) != Some(&other) {
                let byte = free.pop().unwrap_or(end);
                end = end.max(byte + 1);
                seams[cell][side as usize] = Seam::Opens(byte);
                seams[other][side.opposite() as usize] = Seam::Closes(byte);
            }
        }
    }
    (seams, end)
}
