//! Reads an edge-matching puzzle from photos of its cards. It knows no puzzle or artwork beforehand.
//!
//! [`find_cards`] gives the cards' outlines, which a person may correct. [`Sides`] then compares what they show, and gives
//! labels, doubts, and questions whose answers it takes as facts. Two small networks do the seeing. They learn from
//! made-up photos: see `lab/`.

mod board;
mod cards;
pub mod faces;
mod labels;
mod network;
mod outline;
mod photo;
mod raster;
mod sides;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Board;
pub use cards::{cut, find_cards};
pub use labels::{Label, Labels, Question};
pub use outline::{Outline, Shape};
pub use photo::Photo;
pub use sides::{Answer, Relation};

/// Where a card lies.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    /// The index of its photo.
    pub image: usize,
    pub outline: Outline,
}

/// What was seen of the cards' sides. Side k of card i has the number n i + k.
pub struct Sides {
    /// For each side: 1 for a tab, −1 for a socket, and 0 where the cards are printed.
    pub signs: Vec<i8>,
    looks: sides::Looks,
}

impl Sides {
    /// There must be cards, all of one shape.
    pub fn new(photos: &[Photo], cards: &[Card]) -> Self {
        let signs = sides::signs(photos, cards);
        Self { looks: sides::Looks::new(photos, cards, &signs), signs }
    }

    /// That the cards can fill the `board` counts as evidence. The `answers` are facts.
    pub fn labels(&self, board: Option<&Board>, answers: &[Answer]) -> Labels {
        Labels::new(self.looks.odds(answers), answers, &self.signs, board)
    }
}

/// The first item with the least key.
fn least<T>(items: impl IntoIterator<Item = T>, mut key: impl FnMut(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (key(&item), item)).reduce(|a, b| if b.0 < a.0 { b } else { a }).map(|(_, item)| item)
}

/// A stable sort. All types share one copy of the library's code, which is several kB each time.
fn sort_by_key<T>(items: &mut Vec<T>, key: impl FnMut(&T) -> f32) {
    #[inline(never)]
    fn order(keys: Vec<f32>) -> Vec<usize> {
        let mut order: Vec<_> = (0..keys.len()).collect();
        order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
        order
    }
    let order = order(items.iter().map(key).collect());
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}
