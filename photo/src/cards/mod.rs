//! Finds the cards, and counts them.
//!
//! Lines propose, and a network judges. The straight lines of a photo suggest polygons of every shape and size. The
//! likeliest of those give the cards' shape, their size and the slant of the table, with which the others are sought.

pub mod judge;
mod lines;
mod polygons;
mod scene;
mod table;

use glam::Vec2;

use crate::board::Board;
use crate::outline::{Outline, Shape, centre, homography};
use crate::photo::Photo;
use crate::{Card, least};
use judge::{Verdict, glance, study};
use scene::{CHANCE, POSSIBLE, SURE, Scene, merit, whole};

/// Lines are sought in this many pixels squared: in a photo of all the cards, and in one of a single card.
const SCENE_PIXELS: f32 = 800.0;
const CARD_PIXELS: f32 = 200.0;
/// A photo that is more times longer than wide is no view of a table, and would take long to search.
const NARROWEST: f32 = 8.0;
/// The most cards that a photo can be wide, and the fewest pixels that show a card.
const WIDEST: f32 = 12.0;
const FEWEST_PIXELS: f32 = 24.0;
/// So many kinds of outline are followed up, if they have this share of the first's merit.
const KINDS: usize = 3;
const RIVAL: f32 = 0.25;
/// The log-odds that a photo shows a whole box, against one card more or fewer.
const WHOLE_BOX: f32 = 1.0;
/// An outline is a card if its log-odds are within this of the best's. The judge doubts all cards of some boxes alike.
const LEEWAY: f32 = 7.0;
/// A photo whose sides differ by less than this factor may be cropped to its card.
const SQUARISH: f32 = 1.25;
/// The agreement of their directions, from 0 to 1, at which cards lie on one lattice.
const ALIGNED: f32 = 0.8;
const MOST_CARDS: usize = 36;

/// The direction of the rows, if the cards lie on one lattice, and else that of the photo.
fn direction_of_rows(cards: &[Card]) -> Vec2 {
    // Turned so many times as far, all sides of a lattice point the same way. Hexagons stand on their points.
    let (times, sign) = match cards.first().map(|it| it.outline.shape) {
        Some(Shape::Triangle) => (6.0, 1.0),
        Some(Shape::Hexagon) => (6.0, -1.0),
        _ => (4.0, 1.0),
    };
    let tops = cards.iter().map(|it| it.outline.corners()).map(|it| (it[1] - it[0]).to_angle());
    let mean = centre(&tops.map(|angle| sign * Vec2::from_angle(times * angle)).collect::<Vec<_>>());
    if mean.length() > ALIGNED { Vec2::from_angle(mean.to_angle() / times) } else { Vec2::X }
}

/// Row by row, as far as strewn cards have rows.
fn in_reading_order(mut cards: Vec<Card>) -> Vec<Card> {
    let along = direction_of_rows(&cards);
    let [x, y] = [along, along.perp()].map(|axis| move |card: &Card| card.outline.centre().dot(axis));
    crate::sort_by_key(&mut cards, y);
    let mut ordered = Vec::new();
    while let Some(first) = cards.first() {
        let below = y(first) + 0.6 * first.outline.size();
        let mut row: Vec<_> = cards.drain(..cards.partition_point(|card| y(card) <= below).max(1)).collect();
        crate::sort_by_key(&mut row, x);
        ordered.append(&mut row);
    }
    ordered
}

/// How many of these outlines, the likeliest first, are cards.
fn counted(set: &[Verdict]) -> usize {
    let Some(best) = set.first().filter(|it| it.odds > 0.0) else { return 0 };
    let odds = |&count: &usize| {
        let is_whole = Board::usual(best.outline.shape, count).is_some();
        set[..count].iter().map(|it| it.odds - best.odds + LEEWAY).sum::<f32>() + WHOLE_BOX * f32::from(is_whole)
    };
    least(0..=set.len(), |count| -odds(count)).unwrap_or(0)
}

fn in_one_photo(photo: &Photo, shapes: &[Shape], count: Option<usize>) -> Vec<Card> {
    let scene = Scene::new(photo, SCENE_PIXELS);
    let width = photo.size.element_product().sqrt();
    let largest = (width / (count.unwrap_or(4).min(4) as f32).sqrt()).min(photo.size.min_element());
    let kinds = Scene::kinds(scene.samples(shapes, FEWEST_PIXELS.max(width / WIDEST), largest, 3));
    let rivals = kinds.iter().take(KINDS).filter(|kind| merit(kind) >= RIVAL * merit(&kinds[0]));
    let best = least(rivals.map(|kind| scene.completed(kind, MOST_CARDS)), |set| -merit(set));
    let set = scene.studied(&best.unwrap_or_default());
    let cards = set.iter().take(count.unwrap_or_else(|| counted(&set)));
    in_reading_order(cards.map(|it| Card { image: 0, outline: it.outline.upright() }).collect())
}

/// Each photo has one card, which may fill it. They are all of one shape.
fn one_in_each(photos: &[Photo], shapes: &[Shape], least_odds: f32) -> Vec<Card> {
    let samples = |photo: &Photo| {
        let shorter = photo.size.min_element();
        let mut samples = Scene::new(photo, CARD_PIXELS).samples(shapes, shorter / 3.0, shorter, 1);
        samples.retain(|it| it.odds > least_odds);
        samples
    };
    let samples: Vec<_> = photos.iter().map(samples).collect();
    let of_shape = |&shape: &Shape| {
        let best =
            samples.iter().map(|all| least(all.iter().filter(|it| it.outline.shape == shape), |&&it| -merit(&[it])));
        best.enumerate().filter_map(|(image, it)| Some((image, *it?))).collect::<Vec<_>>()
    };
    let best = least(shapes.iter().map(of_shape), |set| set.iter().map(|&(_, it)| -merit(&[it])).sum());
    let best = best.unwrap_or_default();
    // A person crops all the photos to their cards, or none. Cameras take no square ones.
    let is_square = |photo: &Photo| photo.size.max_element() < SQUARISH * photo.size.min_element();
    let may_be_cropped = photos.len() > 1 && shapes.contains(&Shape::Square) && photos.iter().all(is_square);
    if may_be_cropped && 2 * best.iter().filter(|it| it.1.odds > CHANCE).count() <= photos.len() {
        return photos.iter().enumerate().map(|(image, photo)| Card { image, outline: whole(photo) }).collect();
    }
    let card =
        |(image, it): (usize, Verdict)| Card { image, outline: study(&photos[image], &it.outline).outline.upright() };
    best.into_iter().map(card).collect()
}

/// The cards of a board whose `cells` are in a plane of their own. Each pair is a point there, and its place in the photo.
pub fn cut(photo: &Photo, cells: &[Outline], points: &[(Vec2, Vec2)]) -> Vec<Card> {
    let view = homography(points);
    let settled = |cell: &Outline| {
        let cell = Outline { view: view * cell.view, ..*cell };
        let found = study(photo, &glance(photo, &cell).outline);
        Card { image: 0, outline: if found.odds > 0.0 { found.outline } else { cell } }
    };
    cells.iter().map(settled).collect()
}

/// The cards in one photo of them all, or in a photo of each. Given a `board`, it takes at most as many as that has.
pub fn find_cards(photos: &[Photo], board: Option<&Board>) -> Vec<Card> {
    let shapes = board.map_or(Shape::ALL.to_vec(), |board| vec![board.shape]);
    match photos {
        _ if photos.iter().any(|it| it.size.max_element() > NARROWEST * it.size.min_element()) => Vec::new(),
        [photo] => match in_one_photo(photo, &shapes, board.map(Board::cells)) {
            // It may be the first of several photos.
            none if none.is_empty() => one_in_each(photos, &shapes, SURE),
            cards => cards,
        },
        _ => one_in_each(photos, &shapes, POSSIBLE),
    }
}
