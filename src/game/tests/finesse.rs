use super::*;
use crate::analysis::finesse::Step;

fn faults(game: &mut Game) -> Vec<(u32, Vec<Step>)> {
    let events = std::iter::from_fn(|| game.take_event());
    let fault = |event| {
        if let Event::Fault { used, best } = event { Some((used, best.steps().collect())) } else { None }
    };
    events.filter_map(fault).collect()
}

#[test]
fn a_fault_shows_the_shorter_keys() {
    assert_eq!(faults(practice("T", "").play("left left left drop")), [(3, vec![Step::SlideLeft])]);
    assert_eq!(faults(practice("O", "").play("cw drop")), [(1, vec![])]);
    assert_eq!(faults(practice("T", "").play("left left drop")), []);
}

#[test]
fn placements_with_the_same_cells_are_the_same() {
    assert_eq!(faults(practice("S", "").play("cw left drop")), [(2, vec![Step::Ccw])]);
}

#[test]
fn a_flip_is_one_key_and_is_never_required() {
    assert_eq!(faults(practice("TT", "").play("flip drop cw cw drop")), []);
    assert_eq!(faults(practice("T", "").play("flip ccw drop")), [(2, vec![Step::Cw])]);
}

#[test]
fn a_held_direction_is_one_key_and_so_is_its_charge() {
    let mut game = practice("OOO", "");
    game.press(Left, 0);
    game.tap(HardDrop, 1000);
    game.tap(HardDrop, 2000);
    assert_eq!(faults(&mut game), []);
    game.tap(Cw, 3000);
    game.tap(HardDrop, 3000);
    assert_eq!(faults(&mut game), [(2, vec![Step::SlideLeft])]);
}

#[test]
fn hold_starts_the_count_afresh() {
    assert_eq!(faults(practice("TI", "").play("left right cw hold drop")), []);
}

#[test]
fn tucks_and_blocked_paths_are_not_faults() {
    let mut game = practice("O", "####....../........../..........");
    assert_eq!(faults(game.play("right left down left left left drop")), []);
    game.shows("####...... .OO....... .OO.......");

    // Column 1 takes a slide and a tap back, but this tower stops the slide short.
    let tower = "#........./".repeat(21);
    assert_eq!(faults(practice("O", &tower).play("left left left drop")), []);
    assert_eq!(faults(practice("O", "").play("left left left drop")).len(), 1);
}

#[test]
fn undo_keeps_the_counts_and_classic_has_no_faults() {
    let mut game = practice("T", "");
    game.play("left right drop").apply(Command::Undo, 0);
    assert_eq!((game.table.pieces, game.table.keys, game.table.faults), (0, 3, 1));

    let mut classic = start("mode=classic", "");
    classic.play("left right drop").tick(12_000);
    assert_eq!((classic.table.pieces, classic.table.keys, classic.table.faults), (1, 2, 0));
}
