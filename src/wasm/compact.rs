//! Solutions as they cross to JavaScript, where `www/api/output.ts` opens them again.

use serde::Serialize;

use crate::{dominoes, edges, sliding};

pub(crate) trait Compact: Serialize + Sized + 'static {
    fn compact(self) -> impl Serialize {
        self
    }
}

/// A number for each cell. To write and parse an object for each takes nearly as long as to search a 3×3.
impl Compact for edges::Solution {
    fn compact(self) -> impl Serialize {
        let number = |cell: &edges::Placed| cell.piece << 4 | usize::from(cell.flipped) << 3 | usize::from(cell.turns);
        self.cells.iter().map(number).collect::<Vec<_>>()
    }
}

impl Compact for sliding::Solution {}
impl Compact for dominoes::Solution {}
