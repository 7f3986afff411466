//! Counts the solutions of a file on every core: `cargo run --release --example parallel -- FILE`.

use std::error::Error;

use interlock_puzzles::{Hints, Options, Puzzle};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Name a file that holds a puzzle.")?;
    let Puzzle::Edges(puzzle) = Puzzle::parse(std::fs::read(path)?, &Hints::default())? else {
        return Err("This example takes square pieces.".into());
    };
    // With more parts than threads, none waits long for the last.
    let parts = 4 * rayon::current_num_threads();
    let count = |index| puzzle.solve(&Options::default().count(true).part(index, parts)).map(|outcome| outcome.count);
    println!("{}", (0..parts).into_par_iter().map(count).sum::<Result<u64, _>>()?);
    Ok(())
}
