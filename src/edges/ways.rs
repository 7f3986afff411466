//! Counts that follow from the stock by arithmetic alone.

use super::big::Big;
use super::board::Board;
use super::stock::{Group, Stock};
use super::symmetry::{Symmetries, Symmetry};

fn loose(stock: &Stock) -> impl Iterator<Item = &Group> {
    stock.groups.iter().filter(|group| group.fixed_at.is_none())
}

/// How many ways to give each cell a piece and a pose show one of so many pictures.
pub(crate) fn arrangements(board: &Board, stock: &Stock, pictures: u64) -> Big {
    let mut total = Big::new(pictures);
    for group in loose(stock) {
        let poses_per_face = board.poses().count() / group.faces.len();
        (1..=group.size()).for_each(|nth| total.multiply(nth * poses_per_face));
    }
    total
}

/// How many ways there are to lay the pieces, fitting or not, where ways that would be one solution
/// count once. By Burnside's lemma, that is the mean over the symmetries of the pictures that each keeps.
pub(crate) fn to_lay(board: &Board) -> Big {
    let stock = Stock::new(board);
    let symmetries = Symmetries::new(board, &stock);
    let mut total = Big::new(1);
    let mut places = 0;
    for group in loose(&stock) {
        choose(&mut total, places, group.size(), group.faces.len());
        places += group.size();
    }
    for symmetry in &symmetries.0 {
        total.add(&kept_by(symmetry, &stock));
    }
    total.divide(symmetries.count());
    total
}

/// Multiplies by the ways to mix `more` alike places in among `places`, and give each one of `faces`.
fn choose(ways: &mut Big, places: usize, more: usize, faces: usize) {
    for nth in 1..=more {
        ways.multiply((places + nth) * faces);
        ways.divide(nth);
    }
}

/// The pictures that `symmetry` leaves as they are. A cell that stays needs a face that stays. The other
/// cells move in cycles, and each cycle takes that many pieces of one group, with any face in its first cell.
fn kept_by(symmetry: &Symmetry, stock: &Stock) -> Big {
    let cycle = if symmetry.pose.flipped || symmetry.pose.turns == 2 { 2 } else { 4 };
    let staying = symmetry.sources.iter().enumerate().filter(|&(cell, &source)| cell == usize::from(source)).count();
    // For the groups so far, by how many of the staying cells they fill.
    let mut ways = vec![Big::default(); staying + 1];
    ways[0] = Big::new(1);
    let mut pieces = 0;
    for group in &stock.groups {
        let staying_faces = group.faces.clone().filter(|&face| symmetry.faces[usize::from(face)] == face).count();
        let mut next = vec![Big::default(); staying + 1];
        for (filled, before) in ways.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
            for more in (group.size() % cycle..=group.size().min(staying - filled)).step_by(cycle) {
                let mut ways = before.clone();
                choose(&mut ways, filled, more, staying_faces);
                choose(&mut ways, (pieces - filled) / cycle, (group.size() - more) / cycle, group.faces.len());
                next[filled + more].add(&ways);
            }
        }
        ways = next;
        pieces += group.size();
    }
    ways.swap_remove(staying)
}
