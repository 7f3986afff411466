//! JSON, which is how puzzles and the parts of a search travel.

mod reader;
mod value;

use std::io;

pub(crate) use reader::read;
pub(crate) use value::Value;

pub(crate) fn parse(text: &str) -> Option<Value<'_>> {
    serde_json::from_str(text).ok()
}

/// The content of a JSON string, given with its quotes.
pub(crate) fn unquote(text: &str) -> Option<String> {
    parse(text)?.as_text().map(str::to_owned)
}

pub(crate) fn write(value: &(impl serde::Serialize + ?Sized)) -> String {
    let mut sink = Sink(Vec::with_capacity(1024));
    serde_json::to_writer(&mut sink, value).expect("our types are plain JSON");
    String::from_utf8(sink.0).expect("JSON is text")
}

/// JSON is written a few bytes at a time, and in WebAssembly a block copy is a call out of the module.
struct Sink(Vec<u8>);

impl io::Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink {
    #[inline(never)]
    fn push(&mut self, bytes: &[u8]) {
        if bytes.len() > 64 {
            return self.0.extend_from_slice(bytes);
        }
        bytes.iter().for_each(|&byte| self.0.push(byte));
    }
}
