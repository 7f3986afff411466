use super::*;
use crate::edges::ids::{CellId, SideId};
use crate::edges::testing::{cut, emblems, one_tough_puzzle, square};
use crate::edges::validate::Spelling;
use crate::edges::{Edges, Side};
use crate::random::Random;

fn board(puzzle: &Edges) -> Board {
    puzzle.board().unwrap()
}

fn odd(puzzle: &Edges) -> Vec<(String, Vec<usize>)> {
    oddities(&board(puzzle)).into_iter().map(|oddity| (oddity.fact.to_string(), oddity.pieces)).collect()
}

#[test]
fn nothing_is_odd_in_a_puzzle_that_was_entered_rightly() {
    assert_eq!(odd(&one_tough_puzzle()), []);
    assert_eq!(odd(&emblems()), []);
    assert_eq!(odd(&cut(6, 5, &mut Random::new(5))).iter().filter(|(message, _)| message.contains("once")).count(), 0);
    assert_eq!(odd(&square("a b c d  e f g h  i j k l  m n o p")), []);
}

#[test]
fn a_half_picture_that_occurs_once_or_has_no_mate_is_odd() {
    let once = emblems().edit(3, Side::Right, "+5").unwrap();
    assert_eq!(odd(&once), [("\"+5\" occurs only once, on piece 4.".into(), vec![3])]);
    let twice = once.edit(4, Side::Right, "+5").unwrap();
    assert_eq!(odd(&twice), [("No piece shows \"-5\", so nothing can meet \"+5\".".into(), vec![3, 4])]);
}

#[test]
fn a_piece_unlike_all_the_others_is_odd() {
    let three_tabs = one_tough_puzzle().edit(4, Side::Bottom, "+H").unwrap();
    assert_eq!(odd(&three_tabs).iter().map(|(_, pieces)| &pieces[..]).collect::<Vec<_>>(), [[4]]);
    let repeat = square("a b c d  a b d c  a c b d  a c d b  a d b c  a d c b  a b c e  a b e c  a e e b");
    assert_eq!(odd(&repeat), [("Only piece 9 shows a picture twice.".into(), vec![8])]);
}

#[test]
fn a_piece_that_was_entered_twice_is_odd_whichever_way_it_was_held() {
    let mut puzzle = one_tough_puzzle();
    puzzle.pieces[6] = puzzle.pieces[1].clone();
    puzzle.pieces[6].rotate_left(1);
    assert_eq!(odd(&puzzle), [("Pieces 2 and 7 are the same. Was one entered twice?".into(), vec![1, 6])]);
}

fn lying(piece: usize, turns: u8) -> Placed {
    Placed { piece, turns, flipped: false }
}

fn laid(pieces: &[(usize, Placed)]) -> Vec<Option<Placed>> {
    (0..9).map(|cell| pieces.iter().find(|(at, _)| *at == cell).map(|&(_, placed)| placed)).collect()
}

#[test]
fn only_seams_between_laid_pieces_are_judged() {
    let cells = laid(&[(0, lying(0, 0)), (1, lying(1, 0)), (4, lying(3, 0)), (8, lying(8, 0))]);
    let fitting = Seam { cell: CellId(0), side: SideId(1), other: Some(CellId(1)), fits: true };
    let failing = Seam { cell: CellId(1), side: SideId(2), other: Some(CellId(4)), fits: false };
    assert_eq!(seams(&board(&one_tough_puzzle()), &cells).unwrap(), [fitting, failing]);
}

#[test]
fn a_board_that_the_pieces_cannot_make_is_refused() {
    let error = seams(&board(&one_tough_puzzle()), &laid(&[(0, lying(2, 0)), (1, lying(2, 1))])).unwrap_err();
    assert_eq!(error.message, "In row 1, column 2: piece 3 is used a second time.");
    assert!(seams(&board(&one_tough_puzzle()), &[None]).is_err());
}

#[test]
fn hints_follow_a_solution_that_the_player_builds_upside_down() {
    let solution: Vec<_> = (0..9).map(|piece| lying(piece, 0)).collect();
    let cells = laid(&[(8, lying(0, 2)), (4, lying(4, 2))]);
    let Guidance { cells, astray, next } = guide(board(&one_tough_puzzle()), &cells, &solution).unwrap();
    assert_eq!(cells, (0..9).map(|cell| lying(8 - cell, 2)).collect::<Vec<_>>());
    assert_eq!((astray, next), (vec![], Some(CellId(5))));
}

#[test]
fn hints_name_the_piece_that_rules_their_solution_out() {
    let solution: Vec<_> = (0..9).map(|piece| lying(piece, 0)).collect();
    let cells = laid(&[(0, lying(0, 0)), (1, lying(1, 0)), (2, lying(7, 0))]);
    let guidance = guide(board(&one_tough_puzzle()), &cells, &solution).unwrap();
    assert_eq!((guidance.cells, guidance.astray), (solution, vec![CellId(2)]));
}

#[test]
fn hints_accept_either_of_two_identical_pieces() {
    let mut puzzle = Edges::new(1, 3, [["x", "a", "x", "a"], ["x", "a", "x", "a"], ["y", "b", "y", "a"]]);
    puzzle.rotate = false;
    let guidance =
        guide(board(&puzzle), &[Some(lying(1, 0)), None, None], &[0, 1, 2].map(|piece| lying(piece, 0))).unwrap();
    assert_eq!((guidance.cells, guidance.astray), ([1, 0, 2].map(|piece| lying(piece, 0)).to_vec(), vec![]));
}

#[test]
fn the_watched_search_moves_one_piece_at_a_time_and_meets_every_solution() {
    let puzzle = one_tough_puzzle();
    let mut watch = Watch::new(board(&puzzle));
    let mut before = watch.advance(0);
    let (mut placements, mut nearly) = (0, 0);
    loop {
        let now = watch.advance(1);
        if now.ended {
            break assert_eq!((now.solutions, now.placements, now.nearly), (4, placements, nearly));
        }
        let changed: Vec<_> = (0..9).filter(|&cell| now.cells[cell] != before.cells[cell]).collect();
        assert_eq!(changed.len(), 1);
        placements += u64::from(now.cells[changed[0]].is_some());
        nearly += u64::from(changed == [7] && now.cells[7].is_some());
        assert!(seams(&board(&puzzle), &now.cells).unwrap().iter().all(|seam| seam.fits));
        assert_eq!(now.solved, now.cells.iter().all(Option::is_some));
        before = now;
    }
}

#[test]
fn the_watched_search_stops_at_a_solution_however_fast_it_runs() {
    let moment = Watch::new(board(&emblems())).advance(u32::MAX);
    assert!(moment.solved && moment.solutions == 1);
}
