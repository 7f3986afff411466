//! Measures the outlines as a workshop would. Lengths are in a piece's units: 20 are 1 mm on a 50 mm piece.

use super::Cut::{Socket, Straight, Tab};
use super::kerf::{MAX_KERF, Vector, allowing_for, along, cross, crossing, dot, minus};
use super::*;
use crate::edges::Shape;
use crate::edges::grid::BoardLayout;

const SIDE: i32 = 1000;
const HALF: i32 = SIDE / 2;
const SQUARE: [Vector; 4] = [[-500., -500.], [500., -500.], [500., 500.], [-500., 500.]];
const SHAPES: [Shape; 4] = [Shape::Square, Shape::Rectangle, Shape::Triangle, Shape::Hexagon];

/// The thinnest neck that is allowed: 1.65 mm on the smallest square that is offered for cutting, of 30 mm.
const NECK: f64 = 55.0;
/// How far a wrong tab must overlap the material round a socket.
const OVERLAP: f64 = 15.0;

fn stretches(polygon: &[Vector]) -> impl Iterator<Item = [Vector; 2]> {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

fn length(vector: Vector) -> f64 {
    dot(vector, vector).sqrt()
}

/// How far `point` lies inside `polygon`; negative if it lies outside.
fn depth(point: Vector, polygon: &[Vector]) -> f64 {
    let distance = |[from, to]: [Vector; 2]| {
        let stretch = minus(to, from);
        let share = (dot(minus(point, from), stretch) / dot(stretch, stretch)).clamp(0.0, 1.0);
        length(minus(point, along(from, stretch, share)))
    };
    let nearest = stretches(polygon).map(distance).fold(f64::MAX, f64::min);
    let crossings = stretches(polygon).filter_map(|stretch| crossing([point, [9001.3, 7777.7]], stretch));
    if crossings.count() % 2 == 1 { nearest } else { -nearest }
}

/// Points all along the polygon, `spacing` apart at most.
fn traced(polygon: &[Vector], spacing: f64) -> Vec<Vector> {
    let trace = |[from, to]: [Vector; 2]| {
        let parts = (length(minus(to, from)) / spacing).ceil();
        (0..parts as usize).map(move |part| along(from, minus(to, from), part as f64 / parts))
    };
    stretches(polygon).flat_map(trace).collect()
}

fn crosses_itself(polygon: &[Vector]) -> bool {
    let all: Vec<_> = stretches(polygon).collect();
    let apart = |first: usize| first + 2..all.len() - usize::from(first == 0);
    (0..all.len()).any(|first| apart(first).any(|second| crossing(all[first], all[second]).is_some()))
}

/// The shortest line between two points of the outline that has more than a mere tip beyond it.
fn thinnest_neck(polygon: &[Vector]) -> f64 {
    let points = traced(polygon, 8.0);
    let whole: f64 = stretches(&points).map(|[from, to]| cross(from, to) / 2.0).sum();
    let mut thinnest = f64::MAX;
    for (start, &first) in points.iter().enumerate() {
        let mut area = 0.0;
        for pair in points[start..].windows(2) {
            area += cross(minus(pair[0], first), minus(pair[1], first)) / 2.0;
            let width = length(minus(pair[1], first));
            // A tip of 25° has this much behind a line across it.
            if area.abs().min((whole - area).abs()) > 1.13 * width * width {
                thinnest = thinnest.min(width);
            }
        }
    }
    thinnest
}

/// How deep the tab of a piece reaches into the material of the piece above it.
fn overlap(tab: &'static Profile, socket: &'static Profile, face_down: bool, shift: f64) -> f64 {
    let above = Outline::new(&SQUARE, &[Straight, Straight, Socket(socket), Straight]).polygon();
    let below = traced(&Outline::new(&SQUARE, &[Tab(tab), Straight, Straight, Straight]).polygon(), 12.0);
    let laid = below.into_iter().filter(|&[_, y]| y < -f64::from(HALF));
    laid.map(|[x, y]| depth([if face_down { -x } else { x } + shift, y + f64::from(SIDE)], &above)).fold(0.0, f64::max)
}

fn usual_layout(shape: Shape) -> BoardLayout {
    let drawing: Vec<_> = shape.usual_boards()[0].iter().map(|&row| row.to_owned()).collect();
    BoardLayout::new(shape, &drawing).unwrap()
}

/// On every shape, every two profiles as sockets on neighbouring sides, where they come closest, and as tabs.
fn crowded_pieces() -> impl Iterator<Item = (String, Vec<Vector>)> {
    SHAPES.into_iter().flat_map(|shape| {
        let corners = usual_layout(shape).piece.corners;
        let pairs =
            (0..PROFILES.len()).flat_map(|first| PROFILES[first..].iter().map(move |it| (&PROFILES[first], it)));
        pairs.map(move |(first, second)| {
            let outline = Outline::new(&corners, &[Socket(first), Socket(second), Tab(first), Tab(second)]);
            (format!("{} and {} on a {shape:?}", first.name, second.name), outline.polygon())
        })
    })
}

#[test]
fn a_tab_fills_its_socket_across_every_seam_of_every_lattice() {
    for (shape, profile) in SHAPES.into_iter().zip(&PROFILES) {
        let BoardLayout { tiles, cells, .. } = usual_layout(shape);
        let outline = |cell: usize, side: usize, cut| {
            let ([across, down], tile) = (cells[cell].centre, &tiles[cells[cell].tile]);
            let corners: Vec<_> = tile.corners.iter().map(|&[x, y]| [across + x, down + y]).collect();
            (Outline::new(&corners, &[vec![Straight; side], vec![cut]].concat()).polygon(), corners)
        };
        for (cell, laid) in cells.iter().enumerate() {
            for (side, met) in laid.across.iter().enumerate().filter_map(|(side, met)| Some((side, (*met)?))) {
                let (socket, other) = outline(met.cell.index(), met.side.index(), Socket(profile));
                let (mut tab, _) = outline(cell, side, Tab(profile));
                tab.retain(|&point| depth(point, &other) > 1.0);
                assert!(tab.iter().any(|&point| depth(point, &other) > 200.0), "{shape:?}");
                assert!(tab.iter().all(|&point| depth(point, &socket).abs() < 1e-6), "{shape:?}");
            }
        }
    }
}

#[test]
fn a_piece_with_straight_sides_is_a_square() {
    let path = Outline::new(&SQUARE, &[Straight; 4]).to_string();
    assert_eq!(path, "M-500 -500L500 -500L500 500L-500 500L-500 -500Z");
}

#[test]
fn a_tab_fills_its_socket_face_up_or_down() {
    for shape in &PROFILES {
        let above = Outline::new(&SQUARE, &[Straight, Straight, Socket(shape), Straight]).polygon();
        let below = traced(&Outline::new(&SQUARE, &[Tab(shape), Straight, Straight, Straight]).polygon(), 12.0);
        let tab: Vec<_> = below.into_iter().filter(|&[_, y]| y < -f64::from(HALF)).collect();
        assert!(tab.iter().any(|&[_, y]| y < -700.0), "the {} sticks out", shape.name);
        for [x, y] in tab.into_iter().flat_map(|[x, y]| [[x, y], [-x, y]]) {
            assert!(depth([x, y + f64::from(SIDE)], &above).abs() < 1e-6, "{}", shape.name);
        }
    }
}

#[test]
fn a_tab_fits_no_other_socket_even_when_pushed_aside() {
    for (index, tab) in PROFILES.iter().enumerate() {
        for socket in PROFILES[..index].iter().chain(&PROFILES[index + 1..]) {
            for (face_down, shift) in [(false, 0.0), (true, 0.0), (false, 10.0), (true, 25.0)] {
                let overlap = overlap(tab, socket, face_down, shift);
                assert!(overlap >= OVERLAP, "{} in {}, pushed {shift}: {overlap}", tab.name, socket.name);
            }
        }
    }
}

#[test]
fn a_tab_cannot_be_pulled_out_of_its_socket() {
    for shape in &PROFILES {
        let profile = shape.steps();
        let widest = profile.iter().map(|step| step.end().0).max().unwrap();
        assert!(widest >= -profile[0].end().0 + 50, "{}", shape.name);
    }
}

#[test]
fn no_outline_crosses_itself_or_has_a_thin_neck() {
    for (names, polygon) in crowded_pieces() {
        assert!(!crosses_itself(&polygon), "{names}");
        let neck = thinnest_neck(&polygon);
        assert!(neck >= NECK, "{names}: {neck}");
    }
}

#[test]
fn the_measures_notice_a_thin_neck_and_a_crossing() {
    let lollipop = [
        [0., 0.],
        [200., 0.],
        [200., 200.],
        [115., 200.],
        [115., 300.],
        [200., 400.],
        [0., 400.],
        [85., 300.],
        [85., 200.],
        [0., 200.],
    ];
    assert!((thinnest_neck(&lollipop) - 30.0).abs() < 0.5);
    assert!(crosses_itself(&[[0., 0.], [9., 9.], [9., 0.], [0., 9.]]));
}

#[test]
fn the_cutter_keeps_half_a_kerf_outside_the_piece_all_the_way_round() {
    let sloping = [Shape::Triangle, Shape::Hexagon].map(|shape| usual_layout(shape).piece.corners);
    for (shape, corners) in
        PROFILES.iter().flat_map(|shape| [&SQUARE[..], &sloping[0], &sloping[1]].map(|it| (shape, it)))
    {
        let piece = Outline::new(corners, &[Socket(shape), Socket(shape), Tab(shape)]).polygon();
        for kerf in [0.1, 1.0, 4.0, 11.0, 20.0, 33.3, MAX_KERF] {
            let path = allowing_for(kerf, piece.clone());
            assert!(!crosses_itself(&path), "{}, kerf {kerf}", shape.name);
            for point in traced(&path, 25.0) {
                let outside = -depth(point, &piece);
                assert!((outside / (kerf / 2.0) - 1.0).abs() < 0.02, "{}, kerf {kerf}: {outside}", shape.name);
            }
        }
    }
}
