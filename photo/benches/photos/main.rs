//! How well the photos in a folder are read, by kind: `cargo bench -p interlock-photo -- FOLDER [--each] [--outlined]`.
//!
//! `--each` lists the photos, and `--outlined` gives the reader the true corners.

mod case;
mod referee;

use std::collections::BTreeMap;
use std::path::Path;

use case::{Case, cases};
use interlock_photo::{Board, Card, Outline, Sides, find_cards};

/// A person gives up after so many answers.
const PATIENCE: usize = 12;

#[derive(Debug, Default)]
struct Mark {
    is_read: bool,
    /// The cards are just the true ones. What follows is marked only then.
    is_found: bool,
    is_right: bool,
    sides: usize,
    wrong: usize,
    /// Wrong, and not doubted.
    hidden: usize,
    doubted: usize,
    /// The answers after which it was right.
    answers: Option<usize>,
}

fn mark(case: &Case, folder: &Path, is_outlined: bool) -> Mark {
    let photos = case.photos(folder);
    let given = |(image, corners): (usize, Vec<_>)| Some(Card { image, outline: Outline::through(&corners)? });
    let cards = match is_outlined {
        true => case.outlines(&photos).into_iter().filter_map(given).collect(),
        false => find_cards(&photos, None),
    };
    let Some(board) = cards.first().and_then(|it| Board::usual(it.outline.shape, cards.len())) else {
        return Mark::default();
    };
    let sides = Sides::new(&photos, &cards);
    let mut reading = sides.labels(Some(&board), &[]);
    let is_read = reading.make_a_puzzle();
    let Some(truth) = case.labels_of(&photos, &cards).filter(|_| is_read) else {
        return Mark { is_read, ..Mark::default() };
    };
    let (wrong, doubts) = (referee::wrong_sides(&reading.labels, &truth), reading.doubts(&[]));
    let mut mark = Mark {
        is_read,
        is_found: true,
        is_right: referee::is_true(&reading.labels, &truth),
        sides: truth.len(),
        wrong: wrong.len(),
        hidden: wrong.iter().filter(|side| !doubts.contains(side)).count(),
        doubted: doubts.len(),
        answers: None,
    };
    let mut answers = Vec::new();
    for asked in 0..=PATIENCE {
        if referee::is_true(&reading.labels, &truth) {
            mark.answers = Some(asked);
            break;
        }
        answers.extend(match reading.question(&reading.doubts(&answers), &answers) {
            Some(question) => referee::answers(&question, &truth),
            None => referee::misfit(&reading.labels, &truth),
        });
        reading = sides.labels(Some(&board), &answers);
    }
    mark
}

fn share(part: usize, whole: usize, decimals: usize) -> String {
    if whole == 0 { "".into() } else { format!("{:.decimals$}%", 100.0 * part as f64 / whole as f64) }
}

fn print_row(kind: &str, marks: &[&Mark]) {
    let sum = |of: fn(&Mark) -> usize| marks.iter().map(|it| of(it)).sum::<usize>();
    let (found, right, sides, wrong) =
        (sum(|it| it.is_found.into()), sum(|it| it.is_right.into()), sum(|it| it.sides), sum(|it| it.wrong));
    let cells = [
        share(found, marks.len(), 0),
        share(right, found, 0),
        share(sides - wrong, sides, 1),
        share(wrong - sum(|it| it.hidden), wrong, 0),
        share(sum(|it| it.doubted), sides, 0),
        share(sum(|it| (it.is_found && !it.is_right && it.doubted == 0).into()), found, 1),
    ];
    println!("| {kind:14} | {:6} | {} |", marks.len(), cells.map(|it| format!("{it:>6}")).join(" | "));
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let has = |flag: &str| words.iter().any(|it| it == flag);
    let Some(folder) = words.iter().find(|it| !it.starts_with("--")).map(Path::new) else { return };
    let cases = cases(folder);
    let marked = |case| (case, mark(case, folder, has("--outlined")));
    let listed = |(case, mark): &(&Case, Mark)| {
        if has("--each") {
            println!("{} {:?} {mark:?}", case.name, case.kinds);
        }
    };
    let marks: Vec<_> = cases.iter().map(marked).inspect(listed).collect();
    let (others, puzzles): (Vec<_>, Vec<_>) = marks.iter().partition(|(it, _)| it.kinds.contains(&"no puzzle".into()));

    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (case, mark) in &puzzles {
        let shape = ["triangles", "squares", "", "hexagons"][case.cards[0].sides.len() - 3];
        for (at, kind) in [shape].into_iter().chain(case.kinds.iter().map(String::as_str)).enumerate() {
            kinds.entry((at.min(3), kind)).or_default().push(mark);
        }
    }
    println!(
        "| Kind | Photos | All cards found | Of those, wholly right | Sides right | Wrong sides doubted | Sides doubted | Wrong with no doubt |"
    );
    println!("{}|", "| --- ".repeat(8));
    let all: Vec<_> = puzzles.iter().map(|(_, mark)| mark).collect();
    print_row("all", &all);
    kinds.iter().for_each(|((_, kind), marks)| print_row(kind, marks));

    let misled = all.iter().filter(|it| it.is_read && !it.is_found).count();
    println!("\nOther cards than the true ones were read in {} of the photos.", share(misled, all.len(), 1));
    println!(
        "Of {} photos of no puzzle, {} were refused.",
        others.len(),
        others.iter().filter(|it| !it.1.is_read).count()
    );
    let wrong: Vec<_> = all.iter().filter(|it| it.is_found && !it.is_right).collect();
    let within =
        |most| share(wrong.iter().filter(|it| it.answers.is_some_and(|it| it <= most)).count(), wrong.len(), 0);
    let [one, three, five, all] = [1, 3, 5, PATIENCE].map(within);
    println!(
        "Of {} wrong readings, right within 1, 3, 5 and {PATIENCE} answers: {one}, {three}, {five}, {all}.",
        wrong.len()
    );
}
