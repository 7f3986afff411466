use super::labels::{labels_by_value, labels_of};
use super::*;
use crate::edges::grid::suited_boards;
use crate::search::{self, Options};

fn arranged(shape: Shape, board: &[String], pairs: &[[u16; 2]], rim: &[u16]) -> Arrangement {
    let (board, pairs, rim) = (board.to_vec(), pairs.to_vec(), rim.to_vec());
    let spec = PairsSpec { shape, board, pairs, rim, values: Vec::new(), seed: 5 };
    search::run(Arranger::search(spec).unwrap(), None).unwrap()
}

fn distinct(count: u16) -> Vec<[u16; 2]> {
    (0..count).map(|pair| [2 * pair, 2 * pair + 1]).collect()
}

fn count(made: &Arrangement) -> u64 {
    made.puzzle.solve(&Options::default().count(true)).unwrap().count
}

fn places(made: &Arrangement) -> Vec<u16> {
    let mut places: Vec<_> = made.texts.iter().flatten().flatten().copied().collect();
    places.sort_unstable();
    places
}

#[test]
fn equal_answers_share_a_label_and_identical_halves_have_no_sign() {
    let labels = labels_of(&[[0, 1], [2, 1], [3, 3], [4, 5]], &[5, 6]);
    assert_eq!(labels, ["+1", "-1", "+1", "-1", "2", "2", "+3", "-3", "-3", "+4"]);
}

#[test]
fn every_pair_is_used_once_on_every_suggested_board_with_one_solution() {
    for size in [4, 9, 12, 18, 20, 30] {
        let mut pairs = distinct(size);
        (pairs[1][1], pairs[2][1]) = (pairs[0][1], pairs[2][0]);
        for suited in suited_boards(size.into()) {
            for rim in [&[][..], &[100, 101, 6]] {
                let made = arranged(suited.shape, &suited.board, &pairs, rim);
                assert_eq!(places(&made), Vec::from_iter(0..2 * size + rim.len() as u16));
                assert!(if made.unique == Some(true) { count(&made) == 1 } else { size == 4 }, "{suited:?}");
                let labels = labels_of(&pairs, rim);
                for (place, label) in made.texts.iter().flatten().zip(made.puzzle.pieces.iter().flatten()) {
                    assert!(place.is_none_or(|place| labels[usize::from(place)] == *label));
                }
            }
        }
    }
}

#[test]
fn a_follow_me_card_has_one_question_and_one_answer() {
    let ring = suited_boards(12).pop().unwrap();
    for card in arranged(ring.shape, &ring.board, &distinct(12), &[]).texts {
        let mut columns: Vec<_> = card.into_iter().flatten().map(|place| place % 2).collect();
        columns.sort_unstable();
        assert_eq!(columns, [0, 1]);
    }
}

#[test]
fn pairs_beyond_the_seams_are_left_out_and_seams_beyond_the_pairs_stay_blank() {
    let board = vec!["###".to_owned(); 3];
    let long = arranged(Shape::Square, &board, &distinct(14), &[99]);
    assert_eq!(places(&long), Vec::from_iter((0..24).chain([28])));
    let short = arranged(Shape::Square, &board, &distinct(10), &[]);
    assert_eq!((places(&short), count(&short), count(&long)), (Vec::from_iter(0..20), 1, 1));
}

#[test]
fn a_list_that_cannot_have_one_solution_is_said_to_have_several() {
    // Any two of the three middle cards can change places, though their labels are alike.
    let strip = arranged(Shape::Square, &["#####".to_owned()], &[[0, 9], [1, 9], [2, 9], [3, 9]], &[]);
    assert_eq!(strip.unique, Some(false));
    let blank = arranged(Shape::Square, &vec!["####".to_owned(); 4], &distinct(2), &[]);
    assert!(blank.unique == Some(false) && count(&blank) > 1);
}

#[test]
fn texts_of_equal_value_stand_in_for_each_other_but_a_lone_equal_pair_keeps_its_halves() {
    // 1/2 = 0.5 and 2/4 = 50%; 1/4 = 0.25; two questions whose answers are 3/2 and 1.5; and 6/4 on the rim.
    let values = [0, 0, 0, 0, 4, 4, 6, 7, 8, 7, 7];
    let labels = labels_by_value(&distinct(5), &[10], &values);
    assert_eq!(labels, ["1", "1", "1", "1", "+2", "-2", "+3", "-3", "+3", "-3", "-3"]);
}

#[test]
fn a_long_list_of_few_answers_is_still_laid() {
    let pairs: Vec<_> = (0..120).map(|pair| [pair, 200 + pair % 9]).collect();
    let suited = suited_boards(120).remove(0);
    let made = arranged(suited.shape, &suited.board, &pairs, &[300]);
    assert_eq!(places(&made), Vec::from_iter(0..241));
}
