//! A depth-first search over batches of partial boards. It is what counts.
//!
//! A plain search is bound by branches that the processor cannot predict: does this face fit, is there
//! another? This one keeps up to 512 partial boards for each cell of the order, and extends them one
//! placement after another with no such branch. When the next cell's batch is full, or this one is
//! spent, it goes deeper; when a batch is spent it comes back. So it meets the same boards as plain
//! backtracking, in memory that does not grow.
//!
//! A board is a few words ([`layout`]), a placement is an addition, and the faces that fit the next cell
//! are an `and` of three masks ([`tables`]). A board on which nothing fits is not kept ([`fill`]).

mod batch;
mod choices;
mod fill;
mod layout;
mod rim;
mod supply;
mod tables;

use super::plan::Plan;
use super::space::Space;
use super::{Sink, Strategy};
use crate::edges::ids::{CellId, FaceId};
use batch::{Batch, Origin};
use choices::Choices;
use layout::Layout;
use rim::Rim;
use tables::Tables;

/// The work of making a cell's tables, besides that for its faces.
const TABLES_WORK: i64 = 100;

pub(super) struct Batched {
    order: Vec<CellId>,
    layout: Layout,
    /// Each cell of the order has tables and a batch, and full boards have a batch too. They are made when
    /// the search first gets there.
    tables: Vec<Tables>,
    batches: Vec<Batch>,
    /// The batch in hand.
    depth: usize,
    root: Vec<FaceId>,
    /// For each depth, whether a leader has no lower class there than in the first cell.
    rivals: Vec<bool>,
    rim: Rim,
    picture: Vec<FaceId>,
    placements: u64,
}

impl Batched {
    /// `None` if the puzzle is too large to be packed.
    pub fn new(space: &Space, plan: &Plan) -> Option<Self> {
        let order = &plan.order;
        let layout = Layout::new(space, order)?;
        Some(Self {
            order: order.to_vec(),
            tables: Vec::with_capacity(order.len()),
            batches: vec![Batch::new(layout.size)],
            layout,
            depth: 0,
            root: Vec::new(),
            rivals: plan.rivals(space),
            rim: Rim::new(space, order),
            picture: vec![FaceId(0); order.len()],
            placements: 0,
        })
    }

    /// Gets ready to place faces at the present depth under this root, and returns the work that this took.
    fn prepare(&mut self, space: &Space) -> i64 {
        let (depth, mut work) = (self.depth, 0);
        let Self { layout, tables, order, .. } = self;
        if depth == tables.len() {
            let own = tables.last().map_or_else(|| Choices::new(space, layout, Some(order[0])), |it| it.next.clone());
            work += TABLES_WORK + 3 * own.all.len() as i64;
            tables.push(Tables::new(space, layout, order[depth], own, order.get(depth + 1).copied()));
            self.batches.push(Batch::new(self.layout.size));
        }
        let least_class = || self.root.first().map_or(0, |&face| space.symmetries.class_of(face));
        if self.rivals.get(depth + 1) == Some(&true) && self.tables[depth].admit(space, least_class()) {
            work += TABLES_WORK;
        }
        work
    }

    /// Takes from a new batch the faces that the root or the rim forbids, and returns the work that this took.
    fn narrow(&mut self, space: &Space) -> i64 {
        let Self { tables, batches, depth, .. } = self;
        let choices = depth.checked_sub(1).map_or(&tables[0].own, |before| &tables[before].next);
        if let Some(&wanted) = self.root.get(*depth) {
            batches[*depth].retain(|_, origin, faces| choices.filter(origin.word(), faces, |face| face == wanted));
        }
        self.rim.narrow(space, tables, choices, &mut batches[..=*depth])
    }

    /// Takes a board off the last batch, and follows its parents to find what lies in each cell.
    fn pop_picture(&mut self) -> &[FaceId] {
        let mut origin = self.batches[self.depth].pop();
        for (depth, &cell) in self.order.iter().enumerate().rev() {
            self.picture[cell] = self.tables[depth].own.face(origin.bit());
            origin = self.batches[depth].origin(self.batches[depth].parent_of(origin));
        }
        &self.picture
    }
}

impl Strategy for Batched {
    fn begin(&mut self, space: &Space, root: &[FaceId]) {
        root.clone_into(&mut self.root);
        self.depth = 0;
        self.prepare(space);
        let (choices, empty) = (&self.tables[0].own, self.layout.empty_board());
        let mut faces = vec![0; choices.words];
        choices.all.iter().for_each(|choice| faces[choice.bit / 64] |= 1 << (choice.bit % 64));
        self.batches[0].restart(0);
        for (word, faces) in faces.into_iter().enumerate() {
            self.batches[0].push(&empty, faces & empty[choices.first_word + word], Origin::first(word));
        }
        self.narrow(space);
    }

    fn step(&mut self, space: &Space, budget: &mut i64, found: Sink) -> bool {
        while *budget > 0 {
            if self.batches[self.depth].is_spent() {
                let Some(depth) = self.depth.checked_sub(1) else { return true };
                self.depth = depth;
            } else if self.depth == self.order.len() {
                *budget -= found(self.pop_picture());
            } else {
                if self.depth == self.tables.len() || self.rivals.get(self.depth + 1) == Some(&true) {
                    *budget -= self.prepare(space);
                }
                let [from, to, ..] = &mut self.batches[self.depth..] else { unreachable!("it was prepared") };
                let placements = fill::fill(&self.tables[self.depth], from, to);
                self.placements += placements as u64;
                *budget -= 3 + placements as i64 / 2;
                self.depth += 1;
                if self.depth < self.root.len() || self.rim.has_rules() {
                    *budget -= self.narrow(space);
                }
            }
        }
        false
    }

    fn fraction(&self) -> f64 {
        self.batches[..self.depth].iter().rev().fold(0.0, |inner, batch| batch.fraction(inner))
    }

    fn take_placements(&mut self) -> u64 {
        std::mem::take(&mut self.placements)
    }
}
