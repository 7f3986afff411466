//! Where the candidates are weighed: the families against each other, and the ways to find pieces in a text.

/// How much a text looks like a puzzle of one family, mistakes and all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// Any text could be one.
    Faint,
    Fair,
    Likely,
    Plain,
    /// The text names things that only this family has.
    Stated,
}

/// What speaks for or against one way to find pieces. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trait {
    /// A header or keys name each side.
    SidesNamed,
    /// A header or keys number the sides.
    SidesCounted,
    /// Each side is a picture and one of two halves.
    Halves,
    /// Triangles and hexagons are rarer than squares.
    NotSquare,
    /// A plainer way to cut the text, if there is one, is as good.
    Roundabout,
    /// A column only names the pieces.
    Name(usize),
    /// A column with a heading of its own is left out.
    Extra(usize),
    /// A column that never changes could be a side, or is one.
    Constant,
    /// Each piece is one word.
    Packed,
    /// Several pieces stand in a row, with nothing to tell where one ends.
    Unbroken,
    /// The sides are not all parted in the same way.
    Uneven,
    /// The two words of a side stand further apart than two sides do.
    Torn,
    /// So many pieces make no usual board.
    NoBoard,
    /// Few labels come again.
    Unrepeated,
    /// One side has the pieces' numbers, labels that other sides seldom have, or a heading unlike theirs.
    OddSide,
    /// A column is neither a side, a name nor punctuation. The text is refused if this way is still the best.
    Unexplained(usize),
    /// Every second side is one of two words, as halves are.
    HalvesApart,
    /// A column is taken for a side, but shares no label with the others. That is refused too.
    LoneSide(usize),
    /// What lies between the records repeats with them, so they are only part of the period.
    Partial,
    /// The pieces are bits of sentences, or labels spelt out letter by letter.
    Prose,
}

impl Trait {
    fn cost(self) -> f32 {
        match self {
            Self::SidesNamed => -10.0,
            Self::SidesCounted => -3.0,
            Self::Halves => 0.0,
            Self::Roundabout => 0.5,
            Self::NotSquare | Self::Name(_) => 1.0,
            Self::Extra(_) | Self::Constant | Self::Packed => 2.0,
            Self::NoBoard => 3.0,
            Self::Uneven | Self::Unbroken | Self::Unrepeated => 4.0,
            Self::OddSide => 6.0,
            Self::Unexplained(_) | Self::HalvesApart | Self::Torn => 12.0,
            Self::LoneSide(_) => 15.0,
            Self::Partial => 25.0,
            Self::Prose => 60.0,
        }
    }
}

/// The lower the likelier. To account for twice as many `words` is worth 20.
pub(super) fn cost(traits: &[Trait], words: usize) -> f32 {
    traits.iter().map(|it| it.cost()).sum::<f32>() - 20.0 * (words as f32).log2()
}
