//! The two steps of the build that need Rust libraries.
//!
//! - `xtask bind WASM FOLDER` writes the JavaScript glue and the type declarations. It stands in for the
//!   `wasm-bindgen` command, which has to be of the very version that the crate uses. Here `Cargo.lock`
//!   keeps the two equal, and there is nothing to install.
//! - `xtask pack WASM FILE` compresses, for the crate in `unpack/` to undo.

use std::io::Write;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn bind(wasm: &str, folder: &str) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.generate(folder)
}

fn pack(wasm: &str, file: &str) -> Result<()> {
    let bytes = fs::read(wasm)?;
    // WebAssembly is not aligned, so a byte's position tells nothing, and the byte before it tells much.
    let options = LzmaOptions { lc: unpack::CONTEXT_BITS, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    let (packed, mut unpacked) = (writer.finish()?, vec![0; bytes.len()]);
    unpack::decompress(&packed, &mut unpacked);
    ensure!(unpacked == bytes, "the packed engine does not unpack to itself");
    Ok(fs::write(file, packed)?)
}

fn main() -> Result<()> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [step, wasm, folder] if step == "bind" => bind(wasm, folder),
        [step, wasm, file] if step == "pack" => pack(wasm, file),
        _ => bail!("usage: xtask bind WASM FOLDER, or xtask pack WASM FILE"),
    }
}
