//! Finds the two formats that say more than a list of sides can: Legespiel's XML, and links to the Bucas viewer.

use super::{Listing, Order, Piece, say};
use crate::edges::form::bucas;
use crate::edges::form::legespiel::{self, Element};
use crate::error::{Result, refuse};
use crate::reader::notes::Notes;
use crate::reader::settings::Settings;
use crate::reader::tokens::{Text, Word};

pub(super) fn read(text: &Text, settings: &Settings, notes: &mut Notes) -> Result<Option<Listing>> {
    let listing = Listing { order: Order::of_letters("TRBL"), is_named: true, mated: true, ..Listing::default() };
    let piece = |(line, sides)| Piece { line, sides, held: false };
    if let &Some((line, ref board)) = &settings.board {
        let pieces = bucas::pieces(line, board)?.into_iter().map(|sides| piece((line, sides))).collect();
        let frame = board.contains(bucas::FRAME).then(|| bucas::FRAME.to_owned());
        return Ok(Some(Listing { pieces, frame, ..listing }));
    }
    let innermost = text.words.chunk_by(|last, next| next.gap.depth.0 >= last.depth && !next.opens());
    let elements: Vec<Element> = innermost.map(element).collect();
    if !elements.iter().any(Element::is_picture) {
        return Ok(None);
    }
    let pieces: Vec<Piece> = legespiel::cards(&elements)?.into_iter().map(piece).collect();
    if pieces.is_empty() {
        refuse!(Syntax, say::none());
    }
    notes.remark(say::by_list());
    Ok(Some(Listing { pieces, ..listing }))
}

fn element(words: &[Word]) -> Element<'_> {
    let pairs = words.windows(2).filter(|pair| pair[0].is_key && !pair[1].is_key);
    Element { line: words[0].line, attributes: pairs.map(|pair| [&*pair[0].text, &*pair[1].text]).collect() }
}
