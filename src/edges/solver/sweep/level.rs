//! One cell of a sweep: its tables, its batch of partial boards, and the loop that fills the next batch.

use super::layout::Layout;
use super::tables::{self, FULL, LABELS, Tables};
use crate::edges::solver::space::Space;
use crate::edges::stock::FaceId;

/// The boards in a batch. An index is then a byte, which needs no bounds check.
pub(super) const BATCH: usize = 256;
/// As the `WORDS` of the inner loop: any number of words, and any number of seams to close.
const ANY: usize = 0;

/// A `for` loop that is written out if its length is known. The build optimises for size, and unrolls nothing itself.
macro_rules! unrolled {
    ($index:ident in 0..$end:expr, if $is_known:expr, $body:block) => {
        if $is_known {
            unrolled!($index, $end, $body, 0 1 2 3)
        } else {
            for $index in 0..$end $body
        }
    };
    ($index:ident, $end:expr, $body:block, $($value:literal)+) => {{
        $(let $index: usize = $value; if $index < $end $body)+
    }};
}

/// The faces that are still to be tried on a batch's boards, and where each board came from.
struct Tasks {
    /// A ring. A task has a bit for each face, from one word, and goes to the back while it has any left.
    faces: [u64; BATCH],
    /// For each task: its board, plus 256 times the index of that word among the level's.
    owners: [u16; BATCH],
    /// For each board: its parent in the batch before, plus 256 times the bit that was placed on that.
    origins: [u32; BATCH],
}

pub(super) struct Level {
    tables: Tables,
    /// The boards, then the moves, then the masks. In one block they cost the inner loop one register.
    memory: Vec<u64>,
    size: usize,
    tasks: Box<Tasks>,
    head: usize,
    tail: usize,
    /// The placements made on this batch, in all and by the last call.
    placed: usize,
    last_placed: usize,
}

impl Level {
    /// With no cell, the level only collects full boards.
    pub fn new(space: &Space, layout: &Layout, cell: Option<usize>, is_last: bool) -> Self {
        let (mut tables, size) = (Tables::new(space, layout, cell), layout.size);
        let mut memory = vec![0; (BATCH + 64 * tables.words) * size + tables.seams * tables.words * LABELS];
        let (moves, masks) = memory[BATCH * size..].split_at_mut(64 * tables.words * size);
        if cell.is_some() {
            tables.write_moves(space, layout, is_last, moves);
            tables.write_masks(space, layout, 0, masks);
        } else {
            masks.chunks_mut(LABELS).for_each(|masks| masks[FULL as usize] = FULL);
        }
        let tasks = Box::new(Tasks { faces: [0; BATCH], owners: [0; BATCH], origins: [0; BATCH] });
        Self { tables, memory, size, tasks, head: 0, tail: 0, placed: 0, last_placed: 0 }
    }

    fn masks_start(&self) -> usize {
        (BATCH + 64 * self.tables.words) * self.size
    }

    /// Lets the cell hold the faces of `least_group` and later groups, and no others.
    pub fn admit(&mut self, space: &Space, layout: &Layout, least_group: usize) {
        let start = self.masks_start();
        let masks = &mut self.memory[start..];
        masks.chunks_mut(LABELS).for_each(|masks| masks[..space.board.labels.len()].fill(0));
        self.tables.write_masks(space, layout, least_group, masks);
    }

    #[inline(always)]
    fn push(&mut self, faces: u64, owner: u16) {
        (self.tasks.faces[self.tail], self.tasks.owners[self.tail]) = (faces, owner);
        self.tail += usize::from(faces != 0);
    }

    /// Makes the empty board the whole batch.
    pub fn start(&mut self, layout: &Layout) {
        self.memory[..self.size].fill(0);
        layout.groups.iter().for_each(|bits| tables::toggle(&mut self.memory, bits.first, bits.width));
        (self.head, self.tail, self.placed, self.last_placed) = (0, 0, 0, 0);
        for word in 0..self.tables.words {
            let faces = self.memory[self.tables.first_word + word] & self.memory[self.masks_start() + word * LABELS];
            self.push(faces, word as u16 * 256);
        }
    }

    /// The boards of a new batch that have faces to try. One may come more than once.
    pub fn boards(&self) -> impl Iterator<Item = usize> {
        self.tasks.owners[..self.tail].iter().map(|&owner| usize::from(owner) % BATCH)
    }

    /// Leaves each board of a new batch only the faces that `keeps` accepts for it.
    pub fn retain(&mut self, keeps: impl Fn(usize, FaceId) -> bool) {
        for task in 0..std::mem::take(&mut self.tail) {
            let (owner, mut rest, mut kept) = (usize::from(self.tasks.owners[task]), self.tasks.faces[task], 0);
            while rest != 0 {
                let bit = rest.trailing_zeros() as usize;
                kept |= u64::from(keeps(owner % BATCH, self.tables.faces[owner / BATCH * 64 + bit])) << bit;
                rest &= rest - 1;
            }
            self.push(kept, owner as u16);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.head == self.tail
    }

    /// Takes a full board off the batch.
    pub fn pop(&mut self) -> usize {
        self.head += 1;
        self.tasks.owners[self.head - 1].into()
    }

    /// The board of the batch before that `board` came from.
    #[inline(always)]
    pub fn parent(&self, board: usize) -> usize {
        self.tasks.origins[board % BATCH] as usize % BATCH
    }

    /// The parent of a board of `next`, and the face that was placed on it.
    pub fn origin(&self, next: &Self, board: usize) -> (usize, FaceId) {
        let origin = next.tasks.origins[board % BATCH] as usize;
        (origin % BATCH, self.tables.faces[origin / BATCH])
    }

    /// How much of the batch is done, if `inner` of the next batch is.
    pub fn fraction(&self, inner: f64) -> f64 {
        let left: u32 = (self.head..self.tail).map(|task| self.tasks.faces[task % BATCH].count_ones()).sum();
        let done = self.placed as f64 - self.last_placed as f64 * (1.0 - inner);
        done / (self.placed + left as usize).max(1) as f64
    }

    /// Places faces until this batch is spent or `next` is full, and returns how many.
    pub fn fill(&mut self, next: &mut Self) -> usize {
        let is_usual = self.tables.words == next.tables.words && next.tables.seams == 2;
        let before = self.head;
        match (self.size, if is_usual { self.tables.words } else { ANY }) {
            (2, 1) => self.fill_as::<2, 1>(next),
            (2, _) => self.fill_as::<2, ANY>(next),
            (4, 1) => self.fill_as::<4, 1>(next),
            (4, 2) => self.fill_as::<4, 2>(next),
            (4, _) => self.fill_as::<4, ANY>(next),
            (_, 1) => self.fill_as::<8, 1>(next),
            (_, 2) => self.fill_as::<8, 2>(next),
            _ => self.fill_as::<8, ANY>(next),
        }
        (next.head, next.placed, next.last_placed) = (0, 0, 0);
        self.last_placed = self.head - before;
        self.placed += self.last_placed;
        self.last_placed
    }

    /// The inner loop. Nothing in it branches on the data: each result is written whatever it is, and
    /// kept or not by how far an index then moves.
    #[inline(never)]
    fn fill_as<const SIZE: usize, const WORDS: usize>(&mut self, next: &mut Self) {
        let Tables { first_word, bytes, .. } = next.tables;
        let (own_words, words, seams) =
            if WORDS == ANY { (self.tables.words, next.tables.words, next.tables.seams) } else { (WORDS, WORDS, 2) };
        let (boards, moves) = self.memory.as_chunks::<SIZE>().0[..BATCH + 64 * own_words].split_at(BATCH);
        let (children, masks) = next.memory.split_at_mut((BATCH + 64 * words) * SIZE);
        let children = &mut children.as_chunks_mut::<SIZE>().0[..BATCH];
        let masks = &masks.as_chunks::<LABELS>().0[..seams * words];
        let (tasks, next_tasks) = (&mut *self.tasks, &mut *next.tasks);

        // A board takes a slot even if nothing fits it. Then no placement waits for the one before.
        let (mut head, mut tail, mut slot, mut task_count) = (self.head, self.tail, 0, 0);
        while head != tail && slot < BATCH && (WORDS == 1 || task_count + words <= BATCH) {
            let (faces, owner) = (tasks.faces[head % BATCH], tasks.owners[head % BATCH]);
            head += 1;
            let rest = faces & faces.wrapping_sub(1);
            (tasks.faces[tail % BATCH], tasks.owners[tail % BATCH]) = (rest, owner);
            tail += usize::from(rest != 0);

            let own_word = if WORDS == ANY { usize::from(owner) / 256 } else { usize::from(owner) / 256 % WORDS };
            let (parent, bit) = (usize::from(owner as u8), 64 * own_word + faces.trailing_zeros() as usize % 64);
            let child = &mut children[slot];
            write_xor(child, &boards[parent], &moves[bit]);
            next_tasks.origins[slot] = (bit * 256 + parent) as u32;

            let label = |seam: usize| usize::from(byte_of(child, bytes[seam % 4]));
            let labels = [label(0), label(1)];
            unrolled!(word in 0..words, if WORDS != ANY, {
                let mut faces = child[(first_word + word) % SIZE] & masks[word][labels[0]] & masks[words + word][labels[1]];
                for seam in 2..seams {
                    faces &= masks[seam * words + word][label(seam)];
                }
                next_tasks.faces[task_count % BATCH] = faces;
                next_tasks.owners[task_count % BATCH] = (word * 256 + slot) as u16;
                task_count += usize::from(faces != 0);
            });
            slot += 1;
        }
        (self.head, self.tail, next.tail) = (head, tail, task_count);
    }
}

/// Two words at a time, which in WebAssembly is one instruction.
#[inline(always)]
fn write_xor<const SIZE: usize>(result: &mut [u64; SIZE], one: &[u64; SIZE], other: &[u64; SIZE]) {
    let (result, one, other) = (result.as_chunks_mut::<2>().0, one.as_chunks::<2>().0, other.as_chunks::<2>().0);
    unrolled!(pair in 0..SIZE / 2, if true, { result[pair] = xor(one[pair], other[pair]) });
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn xor(one: [u64; 2], other: [u64; 2]) -> [u64; 2] {
    bytemuck::cast(std::arch::wasm32::v128_xor(bytemuck::cast(one), bytemuck::cast(other)))
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn xor(one: [u64; 2], other: [u64; 2]) -> [u64; 2] {
    [one[0] ^ other[0], one[1] ^ other[1]]
}

/// Byte `index` of `words`, counting from the low end of the first.
#[inline(always)]
fn byte_of<const SIZE: usize>(words: &[u64; SIZE], index: usize) -> u8 {
    let index = if cfg!(target_endian = "big") { index ^ 7 } else { index };
    bytemuck::cast_slice::<u64, u8>(words)[index % (8 * SIZE)]
}
