//! What is wished for, whether that can be had, and what to try when it cannot.

use serde::{Deserialize, Serialize};

use super::difficulty::{self, Difficulty};
use super::draft::{Draft, Moves};
use crate::edges::board::{Board, check_size};
use crate::edges::label::{Label, Numbering};
use crate::edges::model::{Kind, yes};
use crate::edges::{Edges, Side};
use crate::error::{Result, refuse};
use crate::random::Random;
use crate::words::counted;

/// The label of a frame. Symbols are numbered from 1.
const FRAME: &str = "0";

/// A wish for a new puzzle. The same wish gives the same puzzle on every machine.
///
/// ```
/// use interlock_puzzles::{Options, edges::Spec};
///
/// let mut spec = Spec::new(3, 3, 2024);
/// spec.two_tabs = true;
/// let made = spec.generate()?;
/// assert_eq!(made.puzzle.solve(&Options::default().count(true))?.count, 1);
/// # Ok::<(), interlock_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "EdgesSpec"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Spec {
    #[cfg_attr(feature = "wasm", tsify(type = "\"edges\""))]
    kind: Kind,
    /// From 1 to 32.
    pub rows: usize,
    /// From 1 to 32.
    pub cols: usize,
    /// Chooses among the puzzles that meet the wish.
    pub seed: u64,
    /// The puzzle shows just this many symbols, a frame aside. The default suits the size and the difficulty.
    #[serde(default)]
    pub symbols: Option<usize>,
    /// Symbols have two halves, `"+1"` and `"-1"`. Otherwise each mates itself. The default is true.
    #[serde(default = "yes")]
    pub signed: bool,
    /// Every outer side shows `"0"`, and no other side does. The default is false.
    #[serde(default)]
    pub frame: bool,
    /// Pieces may be turned. The default is true.
    #[serde(default = "yes")]
    pub rotate: bool,
    /// Each piece has two tabs side by side, and two sockets. The default is false.
    #[serde(default)]
    pub two_tabs: bool,
    /// There is still only one solution when pieces may lie face down. The default is false.
    #[serde(default)]
    pub unique_flipped: bool,
    /// How it compares with other puzzles of its size. The default is any.
    #[serde(default)]
    pub difficulty: Option<Difficulty>,
}

impl Spec {
    /// A wish for any puzzle of this size whose pieces may be turned.
    pub fn new(rows: usize, cols: usize, seed: u64) -> Self {
        let (signed, rotate, frame, two_tabs, unique_flipped) = (true, true, false, false, false);
        let (kind, symbols, difficulty) = (Kind::Edges, None, None);
        Self { kind, rows, cols, seed, symbols, signed, frame, rotate, two_tabs, unique_flipped, difficulty }
    }

    pub(super) fn validate(&self) -> Result<()> {
        let Self { rows, cols, .. } = *self;
        check_size(rows, cols)?;
        let (symbols, room) = (self.symbol_count(), self.room());
        if room == 0 {
            refuse!(Invalid, "A framed 1×1 has no side left for a symbol. Choose a larger board, or no frame.");
        }
        if symbols == 0 {
            refuse!(Invalid, "A puzzle needs at least 1 symbol. For a {rows}×{cols}, try {}.", self.suited_symbols());
        }
        if symbols > room {
            let places = if self.frame { "seam" } else { "seam and each outer side" };
            refuse!(
                Invalid,
                "A {rows}×{cols} board cannot show {symbols} symbols. It has room for {room}, one on each {places}. \
                 Choose fewer symbols, or a larger board."
            );
        }
        if self.two_tabs && self.frame {
            refuse!(Invalid, "A corner of a frame cannot have two tabs and two sockets. Choose one or the other.");
        }
        if self.two_tabs && !self.signed {
            refuse!(Invalid, "Symbols that mate themselves have no tabs or sockets. Choose one or the other.");
        }
        self.difficulty.map_or(Ok(()), |_| difficulty::check_measurable(rows, cols))
    }

    /// How many different symbols the board could show.
    fn room(&self) -> usize {
        let (both_ways, half_rim) = (2 * self.rows * self.cols, self.rows + self.cols);
        if self.frame { both_ways - half_rim } else { both_ways + half_rim }
    }

    /// The 3×3s that are sold have 4 symbols. This keeps their 4 for 9 pieces, so that as many pieces
    /// fit a given side at any size. A frame, or no turning, gives much away, and fewer symbols do.
    pub(super) fn usual_symbols(&self) -> usize {
        let for_18_pieces = match (self.rotate, self.frame) {
            // In a single line nothing has to fit two neighbours at once.
            _ if self.rows.min(self.cols) == 1 => 36,
            (true, false) => 8,
            (false, false) => 4,
            (true, true) => 3,
            (false, true) => 2,
        };
        let signed = ((self.rows * self.cols * for_18_pieces + 9) / 18).max(2);
        (if self.signed { signed } else { 2 * signed }).min(self.room())
    }

    fn suited_symbols(&self) -> usize {
        let quarters = match (self.difficulty, self.unique_flipped) {
            (Some(Difficulty::Easy), _) | (None, true) => 6,
            (Some(Difficulty::Hard), false) => 3,
            _ => 4,
        };
        ((self.usual_symbols() * quarters + 1) / 4).min(self.room())
    }

    pub(super) fn symbol_count(&self) -> usize {
        self.symbols.unwrap_or_else(|| self.suited_symbols())
    }

    pub(super) fn moves(&self) -> Moves {
        Moves { keep_signs: self.two_tabs, keep_symbols: true }
    }

    /// A solved board that uses its symbols equally often, on the seams first.
    pub(super) fn draw(&self, symbols: usize, random: &mut Random) -> Draft {
        let Self { rows, cols, rotate, .. } = *self;
        let sign = if self.signed { "+" } else { "" };
        let names: Vec<String> = (1..=symbols).map(|symbol| format!("{sign}{symbol}")).collect();
        let mut numbering = Numbering::new(names.len() + 1);
        let tabs: Vec<Label> = names.iter().map(|name| numbering.number(name)).collect();
        let border = self.frame.then(|| numbering.number(FRAME));
        let (labels, cells) = (numbering.labels, rows * cols);
        let pieces = vec![[border.unwrap_or_default(); 4]; cells];
        let mut draft =
            Draft(Board { rows, cols, labels, pieces, rotate, flip: false, border, fixed: vec![None; cells] });

        let mut joints = draft.joints();
        random.shuffle(&mut joints);
        let (seams, rim): (Vec<_>, Vec<_>) = joints.into_iter().partition(|&joint| draft.partner(joint).is_some());
        // With two tabs side by side, each tab lies across from a socket: a whole row or column points one way.
        let points_on: Vec<bool> = (0..rows + cols).map(|_| random.below(2) == 0).collect();
        for (joint, &tab) in seams.into_iter().chain(rim).zip(tabs.iter().cycle()) {
            let is_tab = match joint.side {
                _ if !self.two_tabs => random.below(2) == 0,
                Side::Left | Side::Right => points_on[joint.cell / cols] == (joint.side == Side::Right),
                Side::Top | Side::Bottom => points_on[rows + joint.cell % cols] == (joint.side == Side::Bottom),
            };
            draft.set(joint, if is_tab { tab } else { draft.0.labels.mate(tab) });
        }
        draft
    }

    /// The wish for puzzles of the same size and rules as `puzzle`.
    pub(super) fn like(puzzle: &Edges) -> Self {
        Self { frame: puzzle.border.is_some(), rotate: puzzle.rotate, ..Self::new(puzzle.rows, puzzle.cols, 0) }
    }

    pub(super) fn refusal(&self, out_of_time: bool) -> String {
        let Self { rows, cols, .. } = *self;
        let (symbols, suited) = (self.symbol_count(), self.suited_symbols());
        let level = self.difficulty.map_or("", Difficulty::adjective);
        let advice = if out_of_time {
            "Allow more time, or choose a smaller board".to_owned()
        } else if symbols < suited || (symbols > suited && self.difficulty.is_some()) {
            format!("Try {}", counted(suited, "symbol"))
        } else if self.difficulty.is_some() {
            "Try another difficulty, or any".to_owned()
        } else if self.unique_flipped {
            "Try more symbols or another size, or let flipped pieces give more solutions".to_owned()
        } else {
            "Try more symbols, or another size".to_owned()
        };
        let symbols = counted(symbols, "symbol");
        format!("No {level}{rows}×{cols} puzzle with {symbols} was found that provably has one solution. {advice}.")
    }
}
