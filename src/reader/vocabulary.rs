//! The words that the reader knows.

use std::sync::LazyLock;

use Meaning::*;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
    /// Clockwise from the top, which is 0.
    Compass(u8),
    /// A letter for each side, clockwise from the top.
    Initials,
    /// The two halves of a picture, with the "+" half first.
    Halves,
    Colour,
    /// Round a piece, either way; against the clock; and where that begins.
    Round,
    Against,
    From,
    /// What is done to a piece, which may go round too.
    Turning,
    /// Words in which a rule is stated.
    Flipping,
    Adding,
    Allowed,
    Not,
    /// What a column or a key may say of a piece: how many there are, that it stays put, or nothing that matters.
    Count,
    Fixed,
    Aside,
    /// What a program writes where it has no value, and what it may also write for a blank side.
    Missing,
    Nothing,
    /// Found in a title, and in no name of a side.
    Prose,
}

/// In lower case: English, German, French, Spanish, and any other.
#[rustfmt::skip]
const WORDS: [(Meaning, [&str; 5]); 25] = [
    (Compass(0), ["top up upper north", "oben nord norden", "haut nord", "arriba norte superior", "boven"]),
    (Compass(1), ["right east", "rechts ost osten", "droite droit est", "derecha derecho este", ""]),
    (Compass(2), ["bottom down lower south", "unten süd süden sued", "bas sud", "abajo sur inferior", "onder"]),
    (Compass(3), ["left west", "links westen", "gauche ouest", "izquierda izquierdo oeste", ""]),
    (Initials, ["trbl nesw urdl", "orul nosw", "hdbg neso", "neso", "^>v<"]),
    (Round, ["clockwise anticlockwise counterclockwise cw ccw", "uhrzeigersinn", "horaire antihoraire", "horario antihorario", ""]),
    (Against, ["anti counter anticlockwise counterclockwise ccw", "gegen", "antihoraire", "antihorario", ""]),
    (From, ["from start starts starting begin begins beginning", "ab von", "depuis partir", "desde", ""]),
    (Turning, ["turn turns turned turning rotate rotates rotated rotating rotation rotations", "drehen gedreht", "tourner tournent", "girar giran", ""]),
    (Halves, [
        "head/tail head/body head/feet head/legs head/butt front/back", "kopf/schwanz kopf/körper kopf/beine vorne/hinten",
        "tête/queue tete/queue tête/corps tête/pieds avant/arrière", "cabeza/cola cabeza/cuerpo cabeza/pies delante/detrás",
        "h/t h/b h/f f/b",
    ]),
    (Halves, [
        "top/bottom up/down upper/lower left/right", "oben/unten links/rechts", "haut/bas gauche/droite",
        "arriba/abajo izquierda/derecha", "t/b u/d l/r",
    ]),
    (Halves, [
        "out/in outie/innie outer/inner tab/socket tab/blank tab/slot knob/hole male/female", "außen/innen nase/loch",
        "dehors/dedans tenon/mortaise mâle/femelle", "fuera/dentro saliente/entrante macho/hembra", "o/i m/f",
    ]),
    (Halves, ["plus/minus pos/neg true/false", "", "plus/moins", "más/menos", "1/0 1/2 1/-1"]),
    (Colour, [
        "red yellow green blue orange purple", "rot gelb grün blau orange lila", "rouge jaune vert bleu orange violet",
        "rojo amarillo verde azul naranja morado", "",
    ]),
    (Colour, [
        "pink brown black white grey gray", "rosa braun schwarz weiß grau", "rose marron noir blanc gris",
        "rosa marrón negro blanco gris", "",
    ]),
    (Flipping, ["flip flips flipped flipping", "wenden gewendet", "retourner retournées", "voltear", ""]),
    (Adding, ["sum sums summing add adds adding", "summe", "somme", "suma suman", ""]),
    (Allowed, ["may can allowed", "darf dürfen erlaubt", "peut peuvent", "puede pueden", ""]),
    (Not, ["no not never cannot don't can't without", "nicht kein keine ohne", "pas sans", "sin", ""]),
    (Count, ["count qty quantity copies amount times", "anzahl menge", "quantité", "cantidad", ""]),
    (Fixed, ["fixed locked pinned", "fest", "fixe", "fija", ""]),
    (Aside, ["id name note notes remark remarks comment comments description", "notiz", "remarque", "nota", ""]),
    (Missing, ["", "", "", "", "nan n/a undefined"]),
    (Nothing, ["", "", "", "", "null none nil na inf -inf"]),
    (Prose, [
        "puzzle puzzles game the my of from by for and with to is are this these", "spiel legespiel mein das der die von aus und mit",
        "jeu mon le la les du de et avec", "rompecabezas juego mi el los del con", "",
    ]),
];

pub(crate) fn words(meaning: Meaning) -> impl Iterator<Item = &'static str> {
    WORDS.iter().filter(move |entry| entry.0 == meaning).flat_map(|entry| entry.1).flat_map(str::split_whitespace)
}

pub(crate) fn means(word: &str, meaning: Meaning) -> bool {
    const LONGEST: usize = 16;
    static KNOWN: LazyLock<FxHashSet<(&str, Meaning)>> =
        LazyLock::new(|| WORDS.iter().flat_map(|entry| words(entry.0).map(|word| (word, entry.0))).collect());
    word.len() <= LONGEST && KNOWN.contains(&(&*word.to_lowercase(), meaning))
}

/// The runs of letters in a name, which also part where a capital follows a small letter.
pub(crate) fn words_in(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    let is_letter = |next: char| next.is_alphabetic() || next == '\'';
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|next: char| !next.is_alphabetic());
        let mut after_small = false;
        let ends = |next: char| {
            std::mem::replace(&mut after_small, next.is_lowercase()) && next.is_uppercase() || !is_letter(next)
        };
        let word;
        (word, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// Whether a name or a sentence has a word with this meaning.
pub(crate) fn mentions(text: &str, meaning: Meaning) -> bool {
    words_in(text).any(|word| means(word, meaning))
}
