//! A list of questions and answers, as it is pasted from a spreadsheet, saved as CSV, or typed.
//!
//! Formulas and prose are full of commas and equals signs, so no separator can be assumed. Each is tried, and
//! the one that gives most lines two cells wins. Where most lines have a tab, that wins outright.

use serde::Serialize;

use super::say;
use super::tokens::is_spreadsheet_error;
use crate::error::{Result, refuse};
use crate::message::{Argument, Message};
use crate::text::decode;
use crate::text::sheet::Sheet;

const MOST_ROWS: usize = 1000;
/// More lines than this are not named one by one.
const MOST_NAMED: usize = 5;

/// Of two that split the same lines alike, the earlier is named.
const SEPARATORS: [&str; 12] = ["\t", ";", ",", "|", " = ", "=", "→", "->", " – ", " - ", ": ", "  "];

/// What heads the first column, and the second. Each line is one language, so that "word = Wort" is still a pair.
const HEADINGS: [(&str, &str); 4] = [
    (
        "question questions q term terms word words front problem expression",
        "answer answers a definition definitions meaning translation back solution",
    ),
    ("frage fragen aufgabe begriff wort", "antwort antworten lösung definition bedeutung übersetzung"),
    ("question questions terme mot", "réponse réponses définition traduction"),
    ("pregunta preguntas término palabra", "respuesta respuestas definición traducción"),
];
/// Two of these head a list of words, unless they are the same language.
const LANGUAGES: [&str; 6] = [
    "english englisch anglais inglés",
    "german deutsch allemand alemán",
    "french französisch français francés",
    "spanish spanisch espagnol español",
    "italian italienisch italien italiano",
    "latin latein latín",
];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Columns {
    separator: String,
    /// The lines above the first pair, such as a title.
    above: Vec<String>,
    /// A half that is missing is empty.
    #[cfg_attr(feature = "wasm", tsify(type = "[question: string, answer: string][]"))]
    pairs: Vec<[String; 2]>,
    /// What was left out.
    remarks: Vec<Message>,
}

struct Record<'a> {
    line: usize,
    typed: &'a str,
    cells: Vec<String>,
}

impl Record<'_> {
    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&at| !self.cells[at].is_empty())
    }

    fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}

/// The best readings, of which there is at least one.
pub(crate) fn read_columns(bytes: &[u8]) -> Result<Vec<Columns>> {
    let text = decode(bytes)?;
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MOST_ROWS {
        refuse!(TooLarge, say::too_many_rows(MOST_ROWS));
    }
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let has_tabs = 2 * lines().filter(|line| line.contains('\t')).count() > lines().count();
    let separators =
        if has_tabs && lines().any(|line| line.trim().contains('\t')) { &SEPARATORS[..1] } else { &SEPARATORS };
    let (mut best, mut most) = (Vec::<Columns>::new(), 1);
    for separator in separators {
        let (columns, score) = columns_of(records(&text, separator), separator);
        if score > most {
            (best, most) = (vec![columns], score);
        } else if score == most && best.iter().all(|known| known.pairs != columns.pairs) {
            best.push(columns);
        }
    }
    let Some(first) = best.first() else { refuse!(Syntax, say::no_pairs()) };
    for Record { line, cells, .. } in records(&text, &first.separator) {
        if let Some(value) = cells.into_iter().find(|cell| is_spreadsheet_error(cell)) {
            refuse!(Syntax, say::spreadsheet_error(line, Argument::excerpt(&value, 20)));
        }
    }
    Ok(best)
}

/// Without the empty ones, the line by which Excel names its separator, and the fences of a chat's code block.
fn records<'a>(text: &'a str, separator: &str) -> Vec<Record<'a>> {
    let delimiter = separator.parse().ok().filter(|delimiter| "\t;,|".contains(*delimiter));
    let mut sheet = delimiter.map(|delimiter| Sheet::split_at(delimiter, text));
    let (mut records, mut start, mut line) = (Vec::new(), 0, 1);
    while start < text.len() {
        let typed = text[start..].lines().next().unwrap_or_default();
        let fields = sheet.as_mut().filter(|_| typed.contains('"')).and_then(|sheet| sheet.record(text, start));
        let end = fields.as_ref().and_then(|fields| fields.last()).map_or(start + typed.len(), |last| last.span.end);
        let cells = match fields {
            Some(fields) => {
                fields.into_iter().map(|it| tidied(it.quoted.as_deref().unwrap_or(&text[it.span]))).collect()
            }
            None => typed.split(separator).map(tidied).collect(),
        };
        let record = Record { line, typed, cells };
        if record.filled().next().is_some() && !(line == 1 && typed.starts_with("sep=")) && !typed.starts_with("```") {
            records.push(record);
        }
        line += 1 + text[start..end].matches('\n').count();
        start = end + 1;
    }
    records
}

fn tidied(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_among(words: &str, cell: &str) -> bool {
    words.split(' ').any(|word| word == cell.to_lowercase())
}

fn names_columns(questions: &str, answers: &str) -> bool {
    HEADINGS.iter().any(|it| is_among(it.0, questions) && is_among(it.1, answers))
}

fn is_heading([first, second]: &[String; 2]) -> bool {
    let language = |cell| LANGUAGES.iter().position(|names| is_among(names, cell));
    names_columns(first, second)
        || names_columns(second, first)
        || language(first).zip(language(second)).is_some_and(|(one, other)| one != other)
}

/// With a score: two for each line that is just a pair, and one for each that holds more, if all others do too.
fn columns_of(mut records: Vec<Record>, separator: &str) -> (Columns, usize) {
    let titles = records.iter().take_while(|record| record.filled().count() < 2).count();
    let above = records.drain(..titles).map(|record| record.cells.concat()).collect();
    let mut used: Vec<_> = records.iter().flat_map(Record::filled).collect();
    used.sort_unstable();
    used.dedup();

    let mut remarks = Vec::new();
    let numbers = || records.iter().skip(1).map(|it| it.cell(used[0]).trim_end_matches(['.', ')']).parse::<u32>().ok());
    if used.len() > 2
        && records.len() > 2
        && numbers()
            .zip(numbers().skip(1))
            .all(|(one, next)| one.is_some() && next.and_then(|next| next.checked_sub(1)) == one)
    {
        used.remove(0);
        remarks.push(say::numbers_left_out());
    }
    let width = |record: &Record| record.filled().filter(|at| used.contains(at)).count();
    let longer: Vec<_> = records.iter().filter(|record| width(record) > 2).map(|record| record.line).collect();
    let is_table = separator == "\t" || records.iter().all(|record| record.cells.len() == records[0].cells.len());
    let is_spreadsheet = "\t;,|".contains(separator);
    let score = 2 * records.iter().filter(|record| width(record) == 2).count()
        + if is_table && is_spreadsheet { longer.len() } else { 0 };
    let pair = |record: &Record| match &used[..] {
        // A typed line that splits in two places is left whole, for the teacher to split.
        _ if width(record) > 2 && !(is_table && is_spreadsheet) => [tidied(record.typed), String::new()],
        &[first, second, ..] => [record.cell(first).to_owned(), record.cell(second).to_owned()],
        _ => Default::default(),
    };
    let mut pairs: Vec<_> = records.iter().map(pair).collect();
    if is_table && is_spreadsheet && !longer.is_empty() {
        remarks.push(if longer.len() > MOST_NAMED {
            say::columns_left_out()
        } else {
            say::cells_left_out(Argument::list(longer))
        });
    }
    if pairs.len() > 1 && is_heading(&pairs[0]) {
        let [first, second] = pairs.remove(0);
        if names_columns(&second, &first) {
            pairs.iter_mut().for_each(|pair| pair.reverse());
        }
        remarks.push(say::header_left_out(records[0].line));
    }
    (Columns { separator: separator.to_owned(), above, pairs, remarks }, score)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only(text: &str) -> Columns {
        let mut readings = read_columns(text.as_bytes()).unwrap();
        assert_eq!(readings.len(), 1, "{readings:?}");
        readings.remove(0)
    }

    #[test]
    fn a_list_is_the_same_however_it_is_saved() {
        for text in [
            "2x = 14\tx = 7\n1,5 + 1\t2,5",
            "\u{FEFF}Question;Answer\r\n2x = 14;x = 7\r\n;\r\n1,5 + 1;2,5\r\n",
            "sep=,\nAlgebra,\n\n\"2x = 14\",x = 7\n\"1,5\n+ 1\",\"2,5\"",
            "\tNo.\tFRAGE\tAntwort\t\n\t1\t2x = 14\tx = 7\t\n\t2\t1,5 + 1\t2,5\t",
            "```csv\nAnswer;Question\nx =\t7;2x = 14\n2,5;1,5 + 1\n```",
            "2x = 14 -> x = 7\n1,5 + 1 -> 2,5",
        ] {
            assert_eq!(only(text).pairs, [["2x = 14", "x = 7"], ["1,5 + 1", "2,5"]], "{text:?}");
        }
    }

    #[test]
    fn what_is_not_a_pair_is_accounted_for() {
        let read = only("Week 3\nEnglish\tDeutsch\nword\tWort\tnoun\n\"Hi\" there\t\n\"\\upsilon, \"\"u\"\"\"\tu");
        assert_eq!(read.above, ["Week 3"]);
        assert_eq!(read.pairs, [["word", "Wort"], ["\"Hi\" there", ""], ["\\upsilon, \"u\"", "u"]]);
        let codes: Vec<_> = read.remarks.iter().map(|remark| &*remark.code).collect();
        assert_eq!(codes, ["text_cells_left_out", "text_header_left_out"]);
        assert_eq!(only("word = Wort\n2x = 14 = x = 7").pairs, [["word", "Wort"], ["2x = 14 = x = 7", ""]]);
    }

    #[test]
    fn a_doubt_gives_both_readings_and_a_fault_names_its_cause() {
        let separators: Vec<_> =
            read_columns(b"1/2 = 0,5\n1/4 = 0,25").unwrap().into_iter().map(|it| it.separator).collect();
        assert_eq!(separators, [",", " = "]);
        let refusal = |text: &str| read_columns(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal("cat\ndog").starts_with("No line has"));
        assert!(refusal("a\tb\n#NAME?\t7").starts_with("Line 2 has #NAME?"));
        assert!(refusal(&"a\tb\n".repeat(1001)).contains("more than 1000 rows"));
    }
}
