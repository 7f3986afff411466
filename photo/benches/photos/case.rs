//! A photo whose truth is known, as `lab/generator` writes it.

use std::fs;
use std::path::Path;

use glam::Vec2;
use interlock_photo::{Card, Photo};
use serde::Deserialize;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

/// A card is found when each corner is this near, in spans.
const NEAR: f32 = 0.15;

#[derive(Deserialize)]
pub struct TrueCard {
    /// As shares of the photo's width and height. Without them, the card fills its photo.
    #[serde(default = "whole")]
    corners: Vec<[f32; 2]>,
    pub sides: Vec<String>,
}

fn whole() -> Vec<[f32; 2]> {
    vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
}

#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    #[serde(default)]
    pub kinds: Vec<String>,
    files: Vec<String>,
    pub cards: Vec<TrueCard>,
}

pub fn cases(folder: &Path) -> Vec<Case> {
    serde_json::from_slice(&fs::read(folder.join("index.json")).unwrap()).unwrap()
}

impl Case {
    pub fn photos(&self, folder: &Path) -> Vec<Photo> {
        let photo = |file: &String| {
            let bytes = fs::read(folder.join(file)).unwrap();
            let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
            let mut decoder = JpegDecoder::new_with_options(&bytes, options);
            let (pixels, (width, height)) = (decoder.decode().unwrap(), decoder.dimensions().unwrap());
            Photo::new(width, height, 2000, |y, row| row.copy_from_slice(&pixels[4 * width * y..][..4 * width]))
        };
        self.files.iter().map(photo).collect()
    }

    /// The image and the corners of each card.
    pub fn outlines(&self, photos: &[Photo]) -> Vec<(usize, Vec<Vec2>)> {
        let outline = |(at, card): (usize, &TrueCard)| {
            let image = at.min(photos.len() - 1);
            (image, card.corners.iter().map(|&it| Vec2::from(it) * photos[image].size).collect())
        };
        self.cards.iter().enumerate().map(outline).collect()
    }

    /// The true label of each side of these cards, if they are just the true ones.
    pub fn labels_of(&self, photos: &[Photo], cards: &[Card]) -> Option<Vec<&str>> {
        let outlines = self.outlines(photos);
        let labels = |card: &Card| {
            let (found, count) = (card.outline.corners(), card.outline.shape.sides());
            let mut ways = (0..outlines.len()).flat_map(|at| (0..count).map(move |turns| (at, turns)));
            let (at, turns) = ways.find(|&(at, turns)| {
                let (image, corners) = &outlines[at];
                let is_near =
                    |it: usize| found[it].distance(corners[(it + turns) % count]) < NEAR * card.outline.size();
                *image == card.image && corners.len() == count && (0..count).all(is_near)
            })?;
            Some((0..count).map(|side| &self.cards[at].sides[(side + turns) % count][..]).collect::<Vec<_>>())
        };
        let all: Vec<_> = cards.iter().map(labels).collect::<Option<_>>()?;
        (all.len() == outlines.len()).then(|| all.concat())
    }
}
