//! The moves that led to the positions of a beam. Positions with a common past share it, and the past of
//! those that died out is freed.

use std::rc::Rc;

use crate::sliding::grid::Move;

/// The moves in one link, at two bits each.
pub(crate) const LINK: u32 = 16;

/// A whole number of links, the latest first.
#[derive(Clone, Default)]
pub(crate) struct Trail(Option<Rc<(u32, Trail)>>);

impl Trail {
    /// `moves` has the latest in its lowest bits.
    pub fn extended(&self, moves: u32) -> Self {
        Self(Some(Rc::new((moves, self.clone()))))
    }

    /// The trail's moves in order, and then the last `count` of `recent`.
    pub fn moves(&self, recent: u32, count: u32) -> Vec<Move> {
        let unpack = |bits: u32, count: u32| (0..count).map(move |age| Move::from_bits(bits >> (2 * age)));
        let mut moves: Vec<Move> = unpack(recent, count).collect();
        let mut trail = self;
        while let Some(link) = &trail.0 {
            moves.extend(unpack(link.0, LINK));
            trail = &link.1;
        }
        moves.reverse();
        moves
    }
}

/// The usual drop would recurse once for each link, and overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        while let Some((_, mut earlier)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = earlier.0.take();
        }
    }
}
