//! Sorting in little code. The standard sorts add about 7 kB of WebAssembly for each type that they
//! sort, and so does collecting into a `BTreeSet`. Nothing here sorts more than some thousand items.

use std::collections::BTreeSet;

/// Shell's sort, with Ciura's gaps. It is not stable.
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    for gap in [19_930, 8858, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1] {
        for mut index in gap..items.len() {
            while index >= gap && items[index] < items[index - gap] {
                items.swap(index, index - gap);
                index -= gap;
            }
        }
    }
}

pub(crate) fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn it_sorts_as_the_standard_sort_does(mut items in proptest::collection::vec(0..500, 0..3000)) {
        let mut expected = items.clone();
        expected.sort_unstable();
        sort(&mut items);
        assert_eq!(items, expected);
    }
}
