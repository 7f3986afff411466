//! Random puzzles in random styles.

#[path = "../../benches/reading/lists.rs"]
mod lists;

use lists::{Sample, Verdict};

#[test]
fn no_generated_list_is_misread_and_few_are_refused() {
    const LISTS: u64 = 3000;
    let mut refusals = Vec::new();
    for sample in (0..LISTS).map(Sample::new) {
        match sample.judge() {
            Verdict::Read => {}
            Verdict::Refused(why) => refusals.push(why),
            Verdict::Misread(puzzle) => panic!("This {} gave {puzzle}:\n{}", sample.style, sample.text),
        }
    }
    assert!(refusals.len() as u64 <= LISTS / 50, "{refusals:#?}");
}
