//! All guessing at other people's text.
//!
//! Bytes become a [`Text`]: its words with the gaps between them, its comments and its settings. Each family then says
//! how much that looks like its own, and the likeliest reads it. For [`pieces`], that is a search for what repeats.
//!
//! A reading accounts for every word. What it sets aside and what it assumes go into its [`Notes`], with the hints
//! that would assume otherwise. The other readings are the same steps under those hints.

mod columns;
mod dominoes;
mod hints;
mod markup;
mod notes;
mod order;
mod pieces;
mod rows;
mod say;
mod score;
mod settings;
mod size;
mod sliding;
mod tokens;
mod vocabulary;

use serde::Serialize;

use crate::error::{Error, ErrorCode, Result, refuse};
use crate::message::Argument;
use crate::puzzle::{KINDS, Puzzle};
use crate::text::form::Form;
use crate::text::{decode, quoted};
use crate::{family, json};
pub(crate) use columns::{Columns, read_columns};
pub use hints::{Hints, Mates};
use notes::{Notes, settled_by};
use score::Likeness;
use settings::Settings;
use tokens::Text;

const MOST_READINGS: usize = 8;
/// How many sets of hints are tried in search of them.
const MOST_TRIES: usize = 16;

/// One way to understand a text.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Understanding"))]
pub struct Reading {
    pub puzzle: Puzzle,
    pub notes: Notes,
    /// The hints under which it is the first reading.
    pub hints: Hints,
    /// Whether the puzzle has a solution, if that was looked at and is quickly settled.
    #[cfg_attr(feature = "wasm", tsify(type = "boolean | null"))]
    pub possible: Option<bool>,
}

impl Puzzle {
    /// Reads a puzzle as people type and save them, or as [`format`](Self::format) writes it.
    ///
    /// ```
    /// use interlock_puzzles::{Hints, Mates, Puzzle};
    ///
    /// let mut hints = Hints::default();
    /// hints.mates = Some(Mates::Sum(9));
    /// let puzzle = Puzzle::parse("1234, 5678, 1357, 2468", &hints)?;
    /// assert_eq!(Puzzle::parse(puzzle.format()?, &Hints::default())?, puzzle);
    ///
    /// let error = Puzzle::parse("a b c d\na b c\na b c d\na b c d", &Hints::default()).unwrap_err();
    /// assert_eq!(error.line, Some(2));
    /// # Ok::<(), interlock_puzzles::Error>(())
    /// ```
    pub fn parse(text: impl AsRef<[u8]>, hints: &Hints) -> Result<Self> {
        Ok(read(text.as_ref(), hints)?.puzzle)
    }
}

/// The likeliest reading.
pub(crate) fn read(bytes: &[u8], hints: &Hints) -> Result<Reading> {
    let text = decode(bytes)?;
    exact(&text, hints)?.map_or_else(|| Guess::new(&text)?.read(hints.clone()).0, Ok)
}

/// What [`read`] gives, unless it is in doubt. Then the readings that are offered, the possible ones first.
pub(crate) fn readings(bytes: &[u8], hints: &Hints) -> Result<Vec<Reading>> {
    let text = decode(bytes)?;
    if let Some(reading) = exact(&text, hints)? {
        return Ok(vec![reading]);
    }
    let guess = Guess::new(&text)?;
    let (first, mut queue) = guess.read(hints.clone());
    let (mut found, doubt) = match first {
        Ok(reading) => (vec![reading], None),
        Err(error) => (Vec::new(), Some(error)),
    };
    for next in 0..MOST_TRIES {
        let Some(hints) = queue.get(next) else { break };
        let (reading, offers) = guess.read(hints.clone());
        // One doubt may hide another.
        queue.extend(offers.into_iter().filter(|_| reading.is_err()));
        let is_new =
            |new: &Reading| found.iter().all(|old| old.puzzle != new.puzzle && old.notes.remarks != new.notes.remarks);
        found.extend(reading.ok().filter(is_new));
    }
    found.iter_mut().for_each(|reading| reading.possible = is_possible(&reading.puzzle));
    let rank = |reading: &Reading| reading.possible.map_or(1_u64, |possible| if possible { 0 } else { 2 });
    found[usize::from(doubt.is_none())..].sort_by_cached_key(rank);
    found.truncate(MOST_READINGS);
    doubt.filter(|_| found.is_empty()).map_or(Ok(found), Err)
}

/// Whether there is a solution, if a few milliseconds can tell.
fn is_possible(puzzle: &Puzzle) -> Option<bool> {
    match puzzle {
        Puzzle::Edges(puzzle) => family::glance(puzzle),
        Puzzle::Tiling(puzzle) => family::glance(puzzle),
        Puzzle::Sliding(puzzle) => puzzle.mending_swap().ok().map(|swap| swap.is_none()),
        Puzzle::Dominoes(_) => None,
    }
}

fn unknown_kind(kind: &str) -> Error {
    Error::new(ErrorCode::Invalid, say::unknown_kind(quoted(kind), Argument::list(KINDS.iter().map(|it| quoted(it)))))
}

/// The reading of a text that says everything itself.
fn exact(text: &str, hints: &Hints) -> Result<Option<Reading>> {
    if let Some(kind) = hints.kind.as_deref().filter(|kind| !KINDS.contains(kind)) {
        return Err(unknown_kind(kind));
    }
    let mut notes = Notes::default();
    let puzzle = if let Some(value) = json::parse(text).filter(|it| it.kind().is_some_and(|it| KINDS.contains(&it))) {
        notes.remark(say::own_json());
        Puzzle::from_value(&value)?
    } else if let Some(mut form) = Form::read(text)? {
        let puzzle = Puzzle::from_form(&mut form).ok_or_else(|| unknown_kind(&form.kind))??;
        notes.title = form.optional("title")?.map(|entry| entry.words.join(" ")).unwrap_or_default();
        form.finish()?;
        notes.remark(say::own_form());
        puzzle
    } else if let Some(puzzle) = dominoes::read_drawing(text, &mut notes) {
        Puzzle::Dominoes(puzzle?)
    } else {
        return Ok(None);
    };
    puzzle.validate()?;
    Ok(Some(Reading { puzzle, notes, hints: hints.clone(), possible: None }))
}

/// All that can be made of a text whatever the hints are.
struct Guess {
    text: Text,
    settings: Settings,
    lists: pieces::Lists,
    /// To a sliding puzzle, and to dominoes.
    likenesses: [Likeness; 2],
}

impl Guess {
    fn new(typed: &str) -> Result<Self> {
        let (text, settings) = Settings::take(Text::scan(markup::rewritten(typed)?)?)?;
        if text.words.is_empty() && settings.board.is_none() {
            refuse!(Syntax, say::empty());
        }
        let likenesses = [sliding::likeness(&text), dominoes::likeness(&text)];
        Ok(Self { lists: pieces::Lists::find(&text), text, settings, likenesses })
    }

    /// The reading under `hints`, and the other hints that it offers. A doubt offers some too.
    fn read(&self, hints: Hints) -> (Result<Reading>, Vec<Hints>) {
        let mut notes = Notes { title: self.settings.title.clone().unwrap_or_default(), ..Notes::default() };
        match self.puzzle(&hints, &mut notes).and_then(|puzzle| puzzle.validate().map(|()| puzzle)) {
            Ok(puzzle) => {
                notes.remarks.extend(notes.describe_left_out());
                let offers = std::mem::take(&mut notes.offers);
                (Ok(Reading { puzzle, notes, hints, possible: None }), offers)
            }
            Err(error) => {
                notes.offers.retain(|_| error.code == ErrorCode::Ambiguous);
                (Err(notes.explain(error)), notes.offers)
            }
        }
    }

    fn puzzle(&self, hints: &Hints, notes: &mut Notes) -> Result<Puzzle> {
        let Self { text, settings, lists, .. } = self;
        let stated = settings.hints.kind.as_deref().or(hints.kind.as_deref());
        let kind = stated.map_or_else(|| self.likeliest_kind(hints, notes), Ok)?;
        notes.left_out.extend(settings.lines_unused_by(kind));
        match kind {
            "sliding" => sliding::read(text, settings, hints, notes).map(Puzzle::Sliding),
            "dominoes" => dominoes::read(text, settings, hints, notes).map(Puzzle::Dominoes),
            _ => lists.read(text, settings, stated, hints, notes),
        }
    }

    fn likeliest_kind(&self, hints: &Hints, notes: &mut Notes) -> Result<&'static str> {
        let [sliding, dominoes] = self.likenesses;
        let kinds = [self.lists.likeness(hints), ("sliding", sliding), ("dominoes", dominoes)];
        let best = kinds.iter().map(|kind| kind.1).max();
        let tied: Vec<&str> = kinds.iter().filter(|kind| Some(kind.1) == best).map(|kind| kind.0).collect();
        if let [kind] = tied[..] {
            return Ok(kind);
        }
        tied.iter().for_each(|&kind| notes.offer(Hints { kind: Some(kind.to_owned()), ..hints.clone() }));
        Err(settled_by(say::two_kinds(Argument::list(tied.into_iter().map(quoted))), "kind", &[]))
    }
}
