//! A sequence of moves, and the short text that carries it between threads.

use serde::{Deserialize, Serialize};

use crate::sliding::grid::Move;

/// Moves in order. A move that undoes the one before it takes that one away.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route(Vec<Move>);

impl Route {
    pub fn push(&mut self, way: Move) {
        if self.0.pop_if(|last| *last == way.back()).is_none() {
            self.0.push(way);
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The way back.
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self.0.iter_mut().for_each(|way| *way = way.back());
        self
    }

    pub fn pack(&self) -> Packed {
        Packed::new(&self.0)
    }
}

/// Three moves to a character: the largest board's first solution has millions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Packed {
    length: u32,
    text: String,
}

/// The first of 64 characters in a row.
const ZERO: u8 = b'0';

impl Packed {
    pub fn new(moves: &[Move]) -> Self {
        let character = |three: &[Move]| ZERO + three.iter().rfold(0, |bits, &way| bits << 2 | way as u8);
        let text = String::from_utf8(moves.chunks(3).map(character).collect()).expect("it is ASCII");
        Self { length: moves.len() as u32, text }
    }

    pub fn len(&self) -> u32 {
        self.length
    }

    pub fn moves(&self) -> Vec<Move> {
        self.unpack(|way| way)
    }

    pub fn letters(&self) -> String {
        String::from_utf8(self.unpack(|way| way.letter() as u8)).expect("it is ASCII")
    }

    fn unpack<T>(&self, convert: impl Fn(Move) -> T) -> Vec<T> {
        let three =
            |character: u8| [0, 2, 4].map(|shift| convert(Move::from_bits(u32::from(character - ZERO) >> shift)));
        let mut moves = self.text.bytes().map(three).collect::<Vec<_>>().into_flattened();
        moves.truncate(self.length as usize);
        moves
    }
}
