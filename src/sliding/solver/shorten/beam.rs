//! Beam search: of all positions one move further on, keep the `width` that look best, and go on.
//!
//! It is quick and its solutions are short, but it proves nothing and may get stuck. A child is only a
//! move and a rank until it is kept. The first child of a position then takes over its board, so only
//! the others cost a copy.

use super::energy::Energy;
use super::pull::Pull;
use super::trail::{LINK, Trail};
use crate::random::Random;
use crate::sliding::grid::{Grid, Move, Spot};
use crate::sliding::position::Position;

/// The ranks of a level are sorted into this many buckets, and no further.
const BUCKETS: usize = 512;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Above the lowest of the level before.
    energy: i32,
    /// 0 at the goal.
    hash: u32,
    /// Where its board starts in `boards`.
    board: u32,
    /// Its latest moves, and the index in `trails` of the ones before.
    recent: u32,
    trail: u16,
    gap: u16,
}

#[derive(Clone, Copy, Default)]
struct Child {
    energy: i32,
    rank: i32,
    hash: u32,
    parent: u16,
    way: u8,
}

/// The way to the position of lowest energy so far.
#[derive(Default)]
struct Record {
    /// Measured as the nodes' is.
    energy: i32,
    depth: u32,
    trail: Trail,
    recent: u32,
}

pub(crate) struct Beam {
    grid: Grid,
    width: usize,
    energy: Energy,
    pull: Pull,
    /// How many updates of the pull are due before the next level.
    updates_due: u32,
    /// By index: a random factor for the hash, and the moves that a gap there allows.
    sites: Vec<(u32, u8)>,
    /// Hashes of positions that were met, at this level or before. A newer one takes an older one's place.
    seen: Vec<u32>,
    nodes: Vec<Node>,
    parents: Vec<Node>,
    children: Vec<Child>,
    boards: Vec<Spot>,
    spare_boards: Vec<u32>,
    trails: Vec<Trail>,
    depth: u32,
    record: Record,
    ended: bool,
}

/// A number for each tile. The hash is the sum of these, each times the factor of its cell.
fn number(tile: Spot) -> u32 {
    u32::from(tile.row) * 101 + u32::from(tile.col)
}

impl Beam {
    /// The widest beam whose level still takes well under a frame, and whose boards fit in 16 MB.
    pub fn widest(grid: Grid) -> usize {
        (8_000_000 / (grid.stride() * usize::from(grid.rows + 2))).min(1 << 15)
    }

    /// The units of work for each position that is kept.
    pub fn node_work(grid: Grid) -> u64 {
        8 + grid.cells() as u64 / 200
    }

    pub fn new(position: &Position, width: usize, seed: u64) -> Self {
        let (grid, mut random) = (position.grid, Random::new(seed));
        let factor = |random: &mut Random| (random.below(1 << 16) << 16 | random.below(1 << 16)) as u32;
        let sites: Vec<_> = grid.walled().map(|spot| (factor(&mut random), grid.moves_into(spot))).collect();
        let factor = |spot| sites[grid.index(spot)].0;
        let terms =
            position.tiles().map(|(spot, home)| number(home).wrapping_mul(factor(spot).wrapping_sub(factor(home))));
        let root =
            Node { hash: terms.fold(0, u32::wrapping_add), gap: grid.index(position.gap) as u16, ..Node::default() };
        let pull = Pull::new(position);
        Self {
            grid,
            width,
            energy: Energy::new(position),
            updates_due: pull.updates_to_settle(),
            pull,
            sites,
            seen: vec![0; (4 * width).next_power_of_two().max(4096)],
            nodes: vec![root],
            parents: Vec::new(),
            children: Vec::new(),
            boards: position.homes.clone(),
            spare_boards: Vec::new(),
            trails: vec![Trail::default()],
            depth: 0,
            record: Record::default(),
            ended: position.manhattan() == 0,
        }
    }

    /// Whether it has reached the goal, or is stuck.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The moves to the goal, or else to the best position that it met.
    pub fn best_moves(&self) -> Vec<Move> {
        self.record.trail.moves(self.record.recent, self.record.depth % LINK)
    }

    /// Goes one level on, or gets ready to. Returns the work that it took.
    pub fn advance(&mut self) -> u64 {
        let stuck = self.depth - self.record.depth;
        if self.updates_due > 0 {
            self.updates_due -= 1;
            let best = self.nodes.iter().min_by_key(|node| node.energy).expect("a beam that is empty has ended");
            return self.pull.update(&self.energy, &self.boards[best.board as usize..], stuck);
        }
        let work = self.nodes.len() as u64 * Self::node_work(self.grid) + 20;
        self.expand();
        if self.ended {
            return work;
        }
        self.select();
        self.descend();
        let patience = 60 + 8 * (u32::from(self.grid.rows) + u32::from(self.grid.cols));
        self.ended = self.nodes.is_empty() || stuck > patience;
        // Often, but not so often that it takes most of the time.
        let period = (2 * self.grid.cells() / self.width).max(8) as u32;
        self.updates_due = u32::from(self.depth.is_multiple_of(period));
        work
    }

    /// Lists the children that were not met before.
    fn expand(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        children.resize(3 * self.nodes.len() + 2, Child::default());
        let mut count = 0;
        for parent in 0..self.nodes.len() {
            let node = self.nodes[parent];
            let undoing = u8::from(self.depth > 0) << Move::from_bits(node.recent).back() as u8;
            let ways = self.sites[usize::from(node.gap)].1 & !undoing;
            // Written out, so that each is compiled for its own direction.
            macro_rules! try_moves {
                ($($way:ident),+) => {$(
                    if ways & 1 << Move::$way as u8 != 0 {
                        let child = self.child(parent, node, Move::$way);
                        children[count] = child;
                        count += usize::from(self.is_new(child));
                    }
                )+};
            }
            try_moves!(Up, Down, Left, Right);
        }
        children.truncate(count);
        self.children = children;
    }

    #[inline(always)]
    fn child(&self, parent: usize, node: Node, way: Move) -> Child {
        let homes = &self.boards[node.board as usize..];
        let to = usize::from(node.gap);
        let from = self.grid.next(to, way.back());
        let energy = node.energy + self.energy.change(homes, from, to, way);
        let hash = number(homes[from]).wrapping_mul(self.sites[to].0.wrapping_sub(self.sites[from].0));
        let (rank, hash) = (energy + self.pull.costs[from], hash.wrapping_add(node.hash));
        Child { energy, rank, hash, parent: parent as u16, way: way as u8 }
    }

    #[inline(always)]
    fn is_new(&mut self, child: Child) -> bool {
        if child.hash == 0 {
            self.end_if_goal(child);
        }
        let slot = (u64::from(child.hash) * self.seen.len() as u64) >> 32;
        std::mem::replace(&mut self.seen[slot as usize], child.hash) != child.hash
    }

    #[cold]
    fn end_if_goal(&mut self, child: Child) {
        let (parent, way) = (self.nodes[usize::from(child.parent)], Move::from_bits(child.way.into()));
        let mut homes = self.boards[parent.board as usize..][..self.sites.len()].to_vec();
        homes.swap(parent.gap.into(), self.grid.next(parent.gap.into(), way.back()));
        if homes.into_iter().eq(self.grid.walled()) {
            let (recent, depth) = (parent.recent << 2 | way as u32, self.depth + 1);
            let trail = &self.trails[usize::from(parent.trail)];
            let trail = if depth.is_multiple_of(LINK) { trail.extended(recent) } else { trail.clone() };
            self.record = Record { energy: child.energy, depth, trail, recent };
            self.ended = true;
        }
    }

    /// Keeps the best `width` children, in the order that they have.
    fn select(&mut self) {
        if self.children.len() <= self.width {
            return;
        }
        let ranks = self.children.iter().map(|child| child.rank);
        let (lowest, highest) = ranks.fold((i32::MAX, i32::MIN), |(low, high), rank| (low.min(rank), high.max(rank)));
        let buckets = (4 * self.width).min(BUCKETS) as u32;
        let shift = u32::BITS - (highest.abs_diff(lowest) / buckets).leading_zeros();
        let bucket = |child: &Child| (child.rank.abs_diff(lowest) >> shift) as usize % BUCKETS;
        let mut sizes = [0u32; BUCKETS];
        self.children.iter().for_each(|child| sizes[bucket(child)] += 1);
        let (mut last, mut room) = (0, self.width as u32);
        while sizes[last] <= room {
            room -= sizes[last];
            last += 1;
        }
        // Without a branch, which would go either way at random.
        let mut kept = 0;
        for index in 0..self.children.len() {
            let child = self.children[index];
            let squeezes_in = (bucket(&child) == last) & (room > 0);
            room -= u32::from(squeezes_in);
            self.children[kept] = child;
            kept += usize::from((bucket(&child) < last) | squeezes_in);
        }
        self.children.truncate(kept);
    }

    /// Makes the children the nodes.
    fn descend(&mut self) {
        std::mem::swap(&mut self.nodes, &mut self.parents);
        self.nodes.clear();
        self.free_childless_boards();
        let lowest = self.children.iter().map(|child| child.energy).min().unwrap_or(0);
        for (index, child) in self.children.iter().enumerate() {
            let (parent, way) = (self.parents[usize::from(child.parent)], Move::from_bits(child.way.into()));
            let mut board = parent.board;
            // The last child of a parent takes its board, which the others have copied by then.
            if self.children.get(index + 1).is_some_and(|next| next.parent == child.parent) {
                let original = board as usize..board as usize + self.sites.len();
                board = self.spare_boards.pop().unwrap_or_else(|| {
                    self.boards.resize(self.boards.len() + original.len(), Spot::default());
                    (self.boards.len() - original.len()) as u32
                });
                self.boards.copy_within(original, board as usize);
            }
            let gap = self.grid.next(parent.gap.into(), way.back());
            self.boards[board as usize..].swap(gap, parent.gap.into());
            let (energy, recent) = (child.energy - lowest, parent.recent << 2 | way as u32);
            self.nodes.push(Node { energy, hash: child.hash, board, recent, trail: parent.trail, gap: gap as u16 });
        }
        self.depth += 1;
        if self.depth.is_multiple_of(LINK) {
            let relink = |(index, node): (usize, &mut Node)| {
                self.trails[usize::from(std::mem::replace(&mut node.trail, index as u16))].extended(node.recent)
            };
            self.trails = self.nodes.iter_mut().enumerate().map(relink).collect();
        }
        self.record.energy -= lowest;
        if let Some(best) = self.nodes.iter().find(|node| node.energy == 0).filter(|_| self.record.energy > 0) {
            let trail = self.trails[usize::from(best.trail)].clone();
            self.record = Record { energy: 0, depth: self.depth, trail, recent: best.recent };
        }
    }

    fn free_childless_boards(&mut self) {
        let mut next = 0;
        for fertile in self.children.iter().map(|child| usize::from(child.parent)).chain([self.parents.len()]) {
            self.spare_boards.extend(self.parents[next.min(fertile)..fertile].iter().map(|parent| parent.board));
            next = fertile + 1;
        }
    }
}
