//! The boundary with JavaScript: it converts and calls. An instance serves one job and is then dropped with its memory.

use glam::Vec2;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Answer, Board, Label, Outline, Photo, Question, Shape, Sides, faces};

type Result<T> = std::result::Result<T, JsError>;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Card {
    /// The index of its image.
    image: usize,
    /// Three, four or six, clockwise, in pixels. Side k lies between corner k and the next.
    corners: Vec<[f32; 2]>,
}

fn points(corners: &[[f32; 2]]) -> Vec<Vec2> {
    corners.iter().map(|&it| it.into()).collect()
}

impl Card {
    fn outlined(&self) -> Option<crate::Card> {
        Some(crate::Card { image: self.image, outline: Outline::through(&points(&self.corners))? })
    }
}

fn taken(card: &Ts<Card>) -> Result<crate::Card> {
    card.to_rust()?.outlined().ok_or_else(|| JsError::new("The corners must go clockwise round the card."))
}

fn given(cards: Vec<crate::Card>) -> Result<Vec<Ts<Card>>> {
    let corners =
        |outline: Outline| outline.corners().iter().map(|it| (it * 8.0).round() / 8.0).map(Vec2::into).collect();
    cards.iter().map(|it| Ok(Card { image: it.image, corners: corners(it.outline) }.into_ts()?)).collect()
}

/// What the sides show. Side k of card i has the number n i + k.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// Pictures are numbered from 1: "+1" and "-1" are halves, and "1" meets its like. A tab is a plus.
    labels: Vec<String>,
    /// For each side, the colour that stands for its label, as #rrggbb.
    colours: Vec<String>,
    /// The least sure first.
    doubts: Vec<usize>,
    /// Those, and all others that may meet something else than their labels say.
    unsure: Vec<usize>,
    /// What would settle most of the doubts.
    question: Option<Question>,
    /// For each side: 1 for a tab, −1 for a socket, and 0 where the cards are printed.
    signs: Vec<i8>,
    /// How far a face reaches beyond its card's corners, in sides.
    margin: f32,
    is_puzzle: bool,
}

/// Whether a card's corners go clockwise round a convex outline.
#[wasm_bindgen(js_name = isProper)]
pub fn is_proper(card: Ts<Card>) -> Result<bool> {
    Ok(card.to_rust()?.outlined().is_some())
}

#[wasm_bindgen(js_name = usualBoards)]
pub fn usual_boards() -> Result<Vec<Ts<Board>>> {
    Shape::ALL.into_iter().flat_map(Board::all).map(|board| Ok(board.into_ts()?)).collect()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Photos(Vec<Photo>);

#[wasm_bindgen]
impl Photos {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, rgba: &Uint8Array, width: usize, height: usize, longest: usize) {
        let row = |y: usize| (4 * width * y) as u32;
        self.0.push(Photo::new(width, height, longest, |y, into| rgba.subarray(row(y), row(y + 1)).copy_to(into)));
    }

    /// Given a `board`, it takes at most as many cards as that has.
    #[wasm_bindgen(js_name = findCards)]
    pub fn find_cards(&self, board: Option<Ts<Board>>) -> Result<Vec<Ts<Card>>> {
        given(crate::find_cards(&self.0, board.map(|it| it.to_rust()).transpose()?.as_ref()))
    }

    /// The cards of a board in the first photo. Its `cells` and its outer `corners` are in a plane of their own, and
    /// `seen` says where those corners are in the photo.
    pub fn cut(&self, cells: Vec<Ts<Card>>, corners: Ts<Card>, seen: Ts<Card>) -> Result<Vec<Ts<Card>>> {
        let cells = cells.iter().map(|it| Ok(taken(it)?.outline)).collect::<Result<Vec<_>>>()?;
        let [corners, seen] = [corners.to_rust()?, seen.to_rust()?].map(|it| points(&it.corners));
        given(crate::cards::cut(&self.0[0], &cells, &corners.into_iter().zip(seen).collect::<Vec<_>>()))
    }

    pub fn read(&self, cards: Vec<Ts<Card>>, board: Ts<Board>, answers: Vec<Ts<Answer>>) -> Result<Ts<Reading>> {
        let cards = cards.iter().map(taken).collect::<Result<Vec<_>>>()?;
        let answers = answers.iter().map(Ts::to_rust).collect::<std::result::Result<Vec<_>, _>>()?;
        let sides = Sides::new(&self.0, &cards);
        let labels = sides.labels(Some(&board.to_rust()?), &answers);
        let (doubts, has_tabs) = (labels.doubts(&answers), sides.signs[0] != 0);
        let colours = faces::typical(&self.0, &cards, &labels.labels, has_tabs);
        let reading = Reading {
            labels: labels.labels.iter().map(Label::to_string).collect(),
            colours: colours.iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect(),
            question: labels.question(&doubts, &answers),
            unsure: labels.unsure(&doubts),
            doubts,
            margin: faces::margin(cards[0].outline.shape, has_tabs),
            is_puzzle: labels.make_a_puzzle(),
            signs: sides.signs,
        };
        Ok(reading.into_ts()?)
    }

    /// A card from straight above, as RGBA of `size` pixels each way. `signs` are those of its own sides.
    pub fn face(&self, card: Ts<Card>, signs: &[i8], size: usize) -> Result<Vec<u8>> {
        let card = taken(&card)?;
        Ok(faces::face(&self.0[card.image], &card.outline, signs, size))
    }
}
