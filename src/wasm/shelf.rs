//! This instance's shelf of tables, so that JavaScript can pass them between threads.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::search::shelf;

#[wasm_bindgen(js_name = shelvedTables, unchecked_return_type = "string[]")]
pub fn shelved_tables() -> JsValue {
    super::to_js(&shelf::names())
}

#[wasm_bindgen(js_name = copyTable)]
pub fn copy_table(name: &str) -> Option<Uint32Array> {
    shelf::get(name).map(|table| Uint32Array::from(&*table))
}

#[wasm_bindgen(js_name = shelveTable)]
pub fn shelve_table(name: &str, words: &[u32]) {
    shelf::put(name, words.into());
}
