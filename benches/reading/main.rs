//! The share of generated lists that is read rightly. Its seeds are not those of the tests.

mod lists;

use std::collections::BTreeMap;

use lists::{Sample, Verdict};

fn main() {
    let mut tallies: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
    for sample in (2_000_000..2_020_000).map(Sample::new) {
        let column = match sample.judge() {
            Verdict::Read => 0,
            Verdict::Refused(_) => 1,
            Verdict::Misread(_) => 2,
        };
        [sample.style, "all"].into_iter().for_each(|style| tallies.entry(style).or_default()[column] += 1);
    }
    println!("| Style | Lists | Read | Refused | Misread |\n| --- | --: | --: | --: | --: |");
    for (style, [read, refused, misread]) in tallies {
        let lists = read + refused + misread;
        println!("| {style} | {lists} | {:.1}% | {refused} | {misread} |", 100.0 * read as f64 / lists as f64);
    }
}
