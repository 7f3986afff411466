//! What a text sets by name, in a line, a key or a comment: "size: 3x4", "can_rotate = false", "# sum 20".

use std::ops::Range;

use super::hints::{Hints, Mates};
use super::order::Order;
use super::say;
use super::size::{Size, SizeLine};
use super::tokens::{Mark, Text, Word, joined};
use super::vocabulary::{Meaning, mentions};
use crate::dominoes::Layout;
use crate::dominoes::form::{layout_named, say::a_layout};
use crate::error::{Error, ErrorCode, Result};
use crate::message::Message;
use crate::puzzle::KINDS;
use crate::sliding::goals::SlidingGoal;
use crate::text::say::{a_whole_number, key_twice};
use crate::text::{self, excerpt, quoted, refuse_line, whole_number, yes_or_no};

/// The spellings of each setting, the usual one first, and the kinds that it is for if not for all.
const NAMES: [(&str, &str); 16] = [
    ("title name puzzle", ""),
    ("kind", ""),
    ("rows height numberofrows numrows nrows boardh", ""),
    ("cols columns width numberofcolumns numcols ncols boardw", ""),
    ("size puzzlesize boardsize gridsize dimensions", ""),
    ("rotate rotation rotations rotatable turn turning drehen drehbar", "edges tiling"),
    ("rotate allowrotation allowrotations allowrotate canrotate", "edges tiling"),
    ("flip flips flipping flippable allowflip allowflips allowflipping canflip", "edges tiling"),
    ("border frame bordercolor bordercolour framecolor framecolour", "edges tiling"),
    ("mates", "edges tiling"),
    ("order", "edges tiling"),
    ("boardedges", "edges"),
    ("sum total magicsum sidesum summe somme suma", "edges tiling dominoes"),
    ("match matching", "dominoes"),
    ("layout", "dominoes"),
    ("goal", "sliding"),
];

#[derive(Default)]
pub(super) struct Settings {
    pub title: Option<String>,
    /// Those that a hint could give too.
    pub hints: Hints,
    pub size: Option<SizeLine>,
    pub flip: Option<bool>,
    pub order: Option<Order>,
    /// The `board_edges` of a Bucas link, after its line.
    pub board: Option<(usize, String)>,
    pub sum: Option<u32>,
    pub matched: Option<bool>,
    pub layout: Option<Layout>,
    found: Vec<Statement>,
}

/// Words that look like a setting. They are one only if the value suits it.
#[derive(Clone)]
struct Statement {
    /// The usual spelling, and the kinds that it is for.
    key: &'static str,
    kinds: &'static str,
    /// It has a colon and the usual spelling, so it can hardly be anything else.
    is_plain: bool,
    value: String,
    is_list: bool,
    line: usize,
    span: Range<usize>,
}

impl Settings {
    /// Gives the text without them.
    pub fn take(mut text: Text) -> Result<(Text, Self)> {
        let mut settings = Self::default();
        for statement in not_repeated(statements(&text.words)) {
            if settings.set(&statement, false)? {
                text.blank(statement.span);
            }
        }
        let in_comment = |&(line, ref comment): &(usize, String)| {
            let found = Text::scan(excerpt(comment, 200)).map(|it| statements(&it.words)).unwrap_or_default();
            found.into_iter().map(move |statement| Statement { line, ..statement })
        };
        for statement in not_repeated(text.comments.iter().flat_map(in_comment).collect()) {
            settings.set(&statement, true)?;
        }
        if let Some((line, Size::Two(both))) = settings.size
            && [settings.hints.rows, settings.hints.cols].iter().flatten().any(|number| !both.contains(number))
        {
            refuse_line!(Invalid, key_twice(line, "size"));
        }
        let Text { words, source, .. } = Text::scan(text.source)?;
        Ok((Text { words, source, ..text }, settings))
    }

    /// Tells whether the statement was a setting. One in a comment yields to one outside.
    fn set(&mut self, statement: &Statement, is_comment: bool) -> Result<bool> {
        let &Statement { key, is_plain, ref value, is_list, line, .. } = statement;
        let earlier = self.found.iter().find(|found| found.key == key).map(|found| found.value != *value);
        let is_null = matches!(&**value, "null" | "None") || value == "none" && key == "border";
        if is_null || earlier.is_some() && (is_comment || key == "title") {
            return Ok(is_null);
        }
        let switch = if value == "none" { Some(false) } else { yes_or_no(value) };
        let switch = switch.filter(|_| is_plain || whole_number(value).is_none());
        let (hints, lower, number) = (&mut self.hints, value.to_ascii_lowercase(), whole_number(value));
        let is_title = value.contains(char::is_alphabetic) && !is_list;
        let (suits, wanted): (bool, Option<fn() -> Message>) = match key {
            "title" => (put(&mut self.title, is_title.then(|| excerpt(value, 80))), None),
            "kind" => (put(&mut hints.kind, KINDS.contains(&&*lower).then_some(lower)), None),
            "rows" if !is_list => (put(&mut hints.rows, number), Some(a_whole_number)),
            "cols" if !is_list => (put(&mut hints.cols, number), Some(a_whole_number)),
            "size" => (put(&mut self.size, Size::of(value).map(|size| (line, size))), Some(say::a_size)),
            "rotate" => (put(&mut hints.rotate, switch), Some(text::say::yes_or_no)),
            "flip" => (put(&mut self.flip, switch), Some(text::say::yes_or_no)),
            "border" if !is_list && value.split(' ').count() < 3 => (put(&mut hints.border, Some(value.clone())), None),
            "mates" => (put(&mut hints.mates, Mates::named(&lower.replacen("sum ", "sum:", 1))), Some(say::a_rule)),
            "order" => (put(&mut self.order, Order::of_setting(value)), Some(say::an_order)),
            "boardedges" => (put(&mut self.board, Some((line, value.clone()))), None),
            "sum" => (put(&mut self.sum, number.map(|sum| sum as u32)), Some(a_whole_number)),
            "match" => (put(&mut self.matched, switch), None),
            "layout" => (put(&mut self.layout, layout_named(value)), Some(a_layout)),
            "goal" => (put(&mut hints.goal, SlidingGoal::named(&lower)), None),
            _ => (false, None),
        };
        match wanted.filter(|_| is_plain && (!is_comment || key == "order")) {
            _ if suits && earlier == Some(true) => refuse_line!(Invalid, key_twice(line, key)),
            Some(wanted) if !suits => refuse_line!(Invalid, say::bad_setting(line, key, quoted(value), wanted())),
            _ => self.found.extend(suits.then(|| statement.clone())),
        }
        Ok(suits)
    }

    /// The rows and the columns as the text names them, or else as `size` has them.
    pub fn sides(&self, size: Option<SizeLine>) -> [Option<usize>; 2] {
        let [rows, cols] = size.map_or([None; 2], |size| size.1.sides().map(Some));
        [self.hints.rows.or(rows), self.hints.cols.or(cols)]
    }

    pub fn lines_unused_by(&self, kind: &str) -> impl Iterator<Item = usize> {
        self.found.iter().filter(move |it| !it.kinds.is_empty() && !it.kinds.contains(kind)).map(|it| it.line)
    }
}

fn put<T>(place: &mut Option<T>, value: Option<T>) -> bool {
    value.map(|value| *place = Some(value)).is_some()
}

/// A key that comes again and again belongs to the pieces.
fn not_repeated(statements: Vec<Statement>) -> Vec<Statement> {
    let mut counts = rustc_hash::FxHashMap::default();
    statements.iter().for_each(|it| *counts.entry((it.key, it.is_plain)).or_insert(0) += 1);
    statements.into_iter().filter(|it| counts[&(it.key, it.is_plain)] < 3).collect()
}

/// Of `words`, those in `name` may spell a setting, and those in `value` are its value.
fn statement(words: &[Word], name: Range<usize>, value: Range<usize>) -> Option<Statement> {
    let spelt = excerpt(&joined(&words[name.clone()]), 40).replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
    let &(names, kinds) = NAMES.iter().find(|it| it.0.split(' ').any(|known| known == spelt))?;
    let (key, first) = (names.split(' ').next()?, &words[value.start]);
    let span = words[name.start.min(value.start)].span.start..words[name.end.max(value.end) - 1].span.end;
    let (is_plain, is_list) = (key == spelt && words[name.end - 1].is_key, first.opens() && value.len() > 1);
    Some(Statement { key, kinds, is_plain, value: joined(&words[value]), is_list, line: first.line, span })
}

fn statements(words: &[Word]) -> Vec<Statement> {
    const LONGEST: usize = 12;
    let mut found: Vec<Statement> = Vec::new();
    // Below the start of a list, "sum 28" is a spreadsheet's total.
    let mut is_above = true;
    for line in words.chunk_by(|a, b| a.line == b.line) {
        if let [Word { is_key: false, text, .. }, _] = line {
            let (name, value) = if text.eq_ignore_ascii_case("no") { (1..2, 0..1) } else { (0..1, 1..2) };
            let suits =
                |value: &str| value.len() > 1 && yes_or_no(value).is_some() || is_above && Size::of(value).is_some();
            found.extend(statement(line, name, value).filter(|it| it.key != "title" && suits(&it.value)));
        }
        is_above &= line[0].has_letters();
        for at in (1..line.len()).filter(|&at| line[at - 1].is_key) {
            let is_value = |word: &&Word| !word.is_key && word.gap.depth.0 >= line[at].depth;
            let end = at + 1 + line[at + 1..].iter().take(LONGEST).take_while(is_value).count();
            let is_free = |word: &Word| found.last().is_none_or(|last| last.span.end <= word.span.start);
            let is_name = |&start: &usize| {
                is_free(&line[start]) && line[start + 1..at].iter().all(|it| it.gap.mark == Mark::Space)
            };
            // A name may have words before it, as in "const int rows", but then only a value that suits it counts.
            let is_whole = |start: usize| start == 0 || !is_name(&(start - 1));
            let named = |start: usize| {
                let it = statement(line, start..at, at..end)?;
                (is_whole(start) || it.key != "title")
                    .then(|| Statement { is_plain: it.is_plain && is_whole(start), ..it })
            };
            let has_value = end - at <= LONGEST && (!line[at].is_key || &*line[at].text == "sum");
            let new = (at.saturating_sub(3)..at).filter(is_name).find_map(named).filter(|_| has_value);
            found.extend(new);
        }
    }
    found
}

/// The number in a sentence such as "Each side adds up to 9". Signed labels add up to 0, which is no rule.
pub(super) fn sum_in(sentence: &str) -> Option<u32> {
    let words = sentence.split([' ', ':', '=']).skip_while(|word| !mentions(word, Meaning::Adding));
    words.take(6).find_map(|word| word.trim_end_matches(['.', ',']).parse().ok()).filter(|&sum| sum > 0)
}

pub(super) fn rule_in_words(line: usize, sentence: &str) -> Message {
    say::rule_in_words(line, quoted(sentence))
}

/// The error for a sentence that may state a rule for which there is no hint, but a setting such as `example`.
pub(super) fn write_rule(line: usize, sentence: &str, example: &str) -> Error {
    let fact = say::write_rule(rule_in_words(line, sentence), quoted(example));
    Error { line: Some(line), ..Error::new(ErrorCode::Ambiguous, fact) }
}
