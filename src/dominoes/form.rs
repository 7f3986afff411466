//! Dominoes in Interlock's own form.

use super::setup::MOST_PIPS;
use super::{Dominoes, Layout};
use crate::error::Result;
use crate::text::form::{Form, Notation, Writer};
use crate::text::{quoted, refuse_line, whole_number};

pub(crate) mod say {
    crate::message::messages! { "pips":
        too_many(line, first, second, most) "Line {line} has the domino {first}-{second}; an end has {most} pips at most.";
        no_domino(line, text) "Line {line} has {text}, which is no domino. Write each as two numbers, as in \"6-3\".";
        a_layout() "frame or square";
        a_sum() "a whole number";
    }
}

impl Notation for Dominoes {
    fn from_form(form: &mut Form) -> Result<Self> {
        let layout = form.required("layout")?.value(say::a_layout(), layout_named)?;
        let mut puzzle = Self::new(layout, form.required("size")?.number()?, []);
        puzzle.sum =
            form.optional("sum")?.map(|entry| entry.value(say::a_sum(), |word| word.parse().ok())).transpose()?;
        puzzle.matched = form.switch("match", false)?;
        for entry in form.required("dominoes")?.body() {
            for word in &entry.words {
                match word.split_once('-').map(|(first, second)| (whole_number(first), whole_number(second))) {
                    Some((Some(first), Some(second))) => puzzle.dominoes.push(checked(entry.line, [first, second])?),
                    _ => refuse_line!(Syntax, say::no_domino(entry.line, quoted(word))),
                }
            }
        }
        Ok(puzzle)
    }

    fn write(&self, writer: &mut Writer) {
        writer.value("layout", &self.layout.name());
        writer.value("size", &self.size);
        if let Some(sum) = &self.sum {
            writer.value("sum", sum);
        }
        writer.switch("match", self.matched);
        let words: Vec<String> = self.dominoes.iter().map(|[first, second]| format!("{first}-{second}")).collect();
        writer.rows("dominoes", &words, 8);
    }
}

pub(crate) fn layout_named(name: &str) -> Option<Layout> {
    match &*name.to_ascii_lowercase() {
        "frame" => Some(Layout::Frame),
        "square" => Some(Layout::Square),
        _ => None,
    }
}

pub(crate) fn checked(line: usize, ends: [usize; 2]) -> Result<[u32; 2]> {
    if ends[0].max(ends[1]) > MOST_PIPS as usize {
        refuse_line!(TooLarge, say::too_many(line, ends[0], ends[1], MOST_PIPS));
    }
    Ok(ends.map(|pips| pips as u32))
}
