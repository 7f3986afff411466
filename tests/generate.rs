//! The API's tests read the same file, which holds the native build equal to the WebAssembly one.

use interlock_puzzles::edges::Spec;

#[derive(serde::Deserialize)]
struct Pinned {
    spec: Spec,
    pieces: String,
}

#[test]
fn a_seed_gives_the_puzzle_that_it_always_gave() {
    let pinned: Vec<Pinned> = serde_json::from_str(include_str!("data/seeds.json")).unwrap();
    for Pinned { spec, pieces } in pinned {
        let made: Vec<_> = spec.generate().unwrap().puzzle.pieces.iter().map(|sides| sides.join(" ")).collect();
        assert_eq!(made.join(", "), pieces, "{spec:?}");
    }
}
