//! A puzzle in the making, kept as its intended solution, and the small changes that keep it solved.

use crate::edges::board::Board;
use crate::edges::label::Label;
use crate::edges::{Placed, Side};
use crate::random::Random;

/// One side of one cell. It also stands for the seam that it is half of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Joint {
    pub cell: usize,
    pub side: Side,
}

/// What a change must leave as it is.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    /// A tab stays a tab, and a socket a socket.
    pub keep_signs: bool,
    /// No symbol drops out of the puzzle.
    pub keep_symbols: bool,
}

/// A board that is solved by laying each piece, unturned, in the cell of its own number.
#[derive(Clone)]
pub(super) struct Draft(pub Board);

impl Draft {
    pub fn with_flips(self, flip: bool) -> Self {
        Self(Board { flip, ..self.0 })
    }

    /// The other half of the seam.
    pub fn partner(&self, Joint { cell, side }: Joint) -> Option<Joint> {
        self.0.neighbour(cell, side).map(|cell| Joint { cell, side: side.opposite() })
    }

    pub fn sides(&self) -> impl Iterator<Item = Joint> + use<> {
        (0..self.0.cells()).flat_map(|cell| Side::ALL.map(|side| Joint { cell, side }))
    }

    fn is_frame(&self, joint: Joint) -> bool {
        self.0.border.is_some() && self.partner(joint).is_none()
    }

    /// The places whose labels can be chosen: each seam once, and the outer sides unless they are a frame.
    pub fn joints(&self) -> Vec<Joint> {
        let leads = |joint: Joint| self.partner(joint).is_none_or(|other| other.cell > joint.cell);
        self.sides().filter(|&joint| leads(joint) && !self.is_frame(joint)).collect()
    }

    pub fn label(&self, Joint { cell, side }: Joint) -> Label {
        self.0.pieces[cell][side as usize]
    }

    /// Sets both halves of a seam.
    pub fn set(&mut self, joint: Joint, label: Label) {
        self.0.pieces[joint.cell][joint.side as usize] = label;
        if let Some(Joint { cell, side }) = self.partner(joint) {
            self.0.pieces[cell][side as usize] = self.0.labels.mate(label);
        }
    }

    /// The sides that meet in `solution` but not in the draft. A new label on any of them undoes that solution.
    pub fn strangers(&self, solution: &[Placed]) -> impl Iterator<Item = Joint> {
        let own = |Joint { cell, side }| {
            let placed = solution[cell];
            Joint { cell: placed.piece, side: placed.pose().apply(Side::ALL)[side as usize] }
        };
        self.sides().filter_map(move |joint| {
            let (this, other) = (own(joint), own(self.partner(joint)?));
            (self.partner(this) != Some(other) && !self.is_frame(this)).then_some(this)
        })
    }

    /// The same for a label and its mate.
    fn symbol(&self, label: Label) -> Label {
        label.min(self.0.labels.mate(label))
    }

    /// Gives `joint` a random label, which may be the one that it has.
    pub fn vary(&mut self, joint: Joint, moves: Moves, random: &mut Random) {
        let (old, drawn) = (self.label(joint), random.below(self.0.labels.len()) as Label);
        if Some(drawn) == self.0.border {
            return;
        }
        let showing = |draft: &Self, label: Label| -> Vec<Joint> {
            let shows = |&other: &Joint| draft.symbol(draft.label(other)) == draft.symbol(label);
            draft.joints().into_iter().filter(shows).collect()
        };
        if moves.keep_symbols && showing(self, old).len() == 1 {
            let others = showing(self, drawn);
            self.relabel(others[random.below(others.len())], old, moves);
        }
        self.relabel(joint, drawn, moves);
    }

    fn relabel(&mut self, joint: Joint, label: Label, moves: Moves) {
        let is_tab = |label: Label| self.symbol(label) == label;
        let swap_sign = moves.keep_signs && is_tab(label) != is_tab(self.label(joint));
        self.set(joint, if swap_sign { self.0.labels.mate(label) } else { label });
    }
}
