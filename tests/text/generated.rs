//! Random puzzles in random styles.

#[path = "../../benches/reading/lists.rs"]
mod lists;

use lists::{Sample, Verdict};

#[test]
fn no_generated_list_is_misread_and_few_are_refused() {
    const LISTS: u64 = 3000;
    // Halves that a tab tears apart, a name that ends in a label, and an extra column after numbered sides.
    const RARE: [u64; 3] = [1_002_551, 1_004_098, 1_004_904];
    let mut refusals = Vec::new();
    for sample in (0..LISTS).chain(RARE).map(Sample::new) {
        match sample.judge() {
            Verdict::Read => {}
            Verdict::Refused(why) => refusals.push(why),
            Verdict::Misread(puzzle) => panic!("This {} gave {puzzle}:\n{}", sample.style, sample.text),
        }
    }
    assert!(refusals.len() as u64 <= LISTS / 50, "{refusals:#?}");
}
