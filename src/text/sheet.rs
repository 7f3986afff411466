//! Records of CSV, as spreadsheets save them.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub(crate) struct Sheet {
    reader: Reader,
    /// Room for the longest field.
    content: Vec<u8>,
}

pub(crate) struct Field {
    /// In bytes of the text, without the delimiter after it.
    pub span: Range<usize>,
    /// What is between its quotes, if it has them.
    pub quoted: Option<String>,
}

impl Sheet {
    pub fn split_at(delimiter: char, text: &str) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { reader, content: vec![0; text.len() + 1] }
    }

    /// The fields of a `line` that begins at `start`, with its quotes taken for nothing special.
    pub fn unquoted(delimiter: char, line: &str, mut start: usize) -> Vec<Field> {
        let field = |typed: &str| {
            start += typed.len() + 1;
            Field { span: start - typed.len() - 1..start - 1, quoted: None }
        };
        line.split(delimiter).map(field).collect()
    }

    /// The record that begins at `start`. Nothing if it has quotes where only a person or a program puts them.
    pub fn record(&mut self, text: &str, mut start: usize) -> Option<Vec<Field>> {
        self.reader.reset();
        let mut fields = Vec::new();
        loop {
            let (result, read, written) = self.reader.read_field(&text.as_bytes()[start..], &mut self.content);
            let is_ended = matches!(result, ReadFieldResult::Field { .. });
            let span = start..start + read - usize::from(is_ended && read > 0);
            let typed = text.get(span.clone())?;
            let content = str::from_utf8(&self.content[..written]).ok()?;
            let is_quoted = typed.starts_with('"') && typed == format!("\"{}\"", content.replace('"', "\"\""));
            if !is_quoted && typed.contains('"') {
                return None;
            }
            fields.push(Field { span, quoted: is_quoted.then(|| content.trim().to_owned()) });
            start += read;
            if start == text.len() || result != (ReadFieldResult::Field { record_end: false }) {
                return Some(fields);
            }
        }
    }
}
