//! `xtask WASM FOLDER NAME` writes the JavaScript glue and the type declarations of a module.
//!
//! It stands in for the `wasm-bindgen` command, which has to be of the very version that the crate uses.
//! Here `Cargo.lock` keeps the two equal, and there is nothing to install.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [wasm, folder, name] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: xtask WASM FOLDER NAME");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.generate(folder)
}
