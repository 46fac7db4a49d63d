use super::*;

fn handled(settings: &str) -> Game {
    start(&format!("mode=practice queue=OOO {settings}"), "")
}

fn columns<const N: usize>(game: &mut Game, times: [Time; N]) -> [i8; N] {
    times.map(|time| game.at(time).column())
}

#[test]
fn a_held_direction_repeats_after_das_then_every_arr() {
    let mut game = handled("");
    game.press(Left, 10);
    game.press(Left, 20);
    assert_eq!(columns(&mut game, [10, 176, 177, 209, 210]), [3, 3, 2, 2, 1]);
}

#[test]
fn every_press_of_a_turn_or_drop_acts() {
    let mut game = handled("");
    game.press(HardDrop, 0);
    game.press(HardDrop, 0);
    assert_eq!(game.table.pieces, 2);
}

#[test]
fn charge_carries_to_the_next_piece_in_rhythm() {
    let mut game = handled("das=100 arr=50");
    game.press(Left, 0);
    game.tap(HardDrop, 1010);
    assert_eq!(columns(&mut game, [1049, 1050]), [4, 3]);
}

#[test]
fn das_cut_pauses_repeats_after_a_spawn_or_a_turn() {
    let mut game = handled("das=100 arr=0 dasCut=80");
    game.press(Left, 0);
    game.tap(HardDrop, 500);
    assert_eq!(columns(&mut game.clone(), [579, 580]), [4, 0]);
    game.tap(Cw, 550);
    assert_eq!(columns(&mut game, [629, 630]), [4, 0]);
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes() {
    for (settings, expected) in [("", [0, 0, 0]), ("keepCharge=false", [1, 1, 0])] {
        let mut game = handled(&format!("das=100 arr=0 {settings}"));
        game.press(Left, 0);
        game.press(Right, 200);
        assert_eq!(game.at(249).column(), 1);
        game.release(Right, 250);
        assert_eq!(columns(&mut game, [250, 349, 350]), expected);
    }
}

#[test]
fn releasing_everything_resumes_nothing() {
    let mut game = handled("das=100 arr=0");
    game.press(Left, 0);
    game.press(Right, 200);
    game.apply(Command::ReleaseAll, 400);
    assert_eq!((game.at(900).column(), game.keys().bits()), (8, 0));
}

#[test]
fn a_direction_held_through_the_countdown_starts_charged() {
    let mut game = handled("");
    game.apply(Command::Charge(Right), 0);
    assert_eq!(columns(&mut game, [0, 32, 33]), [5, 5, 6]);
}

#[test]
fn an_instant_drop_is_tried_after_each_column_of_an_instant_slide() {
    let mut game = start("mode=practice queue=O das=0 arr=0 softDrop=inf", "#..#######");
    game.press(SoftDrop, 0);
    game.press(Left, 0);
    assert_eq!((game.column(), game.row()), (1, 0));
}

#[test]
fn an_instant_slide_uses_one_restart() {
    let mut game = start("queue=OO das=10 arr=0 softDrop=inf", "");
    game.play("down").play(&"cw ".repeat(13)).press(Left, 0);
    game.locks_at(1010);
}

#[test]
fn safe_lock_ignores_a_hard_drop_just_after_a_piece_locks_by_itself() {
    let mut game = start("queue=OO softDrop=inf", "");
    game.play("down").tap(HardDrop, 1099);
    assert_eq!(game.table.pieces, 1);
    game.tap(HardDrop, 1100);
    game.tap(HardDrop, 1100);
    assert_eq!(game.table.pieces, 3);
}

#[test]
fn handling_can_change_while_a_key_is_held() {
    let mut game = handled("das=100 arr=200");
    game.press(Right, 0);
    game.apply(Command::SetHandling(Handling { arr: 0, ..Handling::default() }), 150);
    assert_eq!(columns(&mut game, [299, 300]), [6, 8]);
}

#[test]
fn held_keys_act_on_a_new_piece_only_if_the_player_asks() {
    let next = |settings: &str, held| {
        let mut game = start(&format!("mode=sprint queue=OSTJL {settings}"), "");
        game.press(held, 0);
        game.play("drop");
        game.table.piece.map(|piece| (piece.kind, piece.orientation)).unwrap()
    };
    assert_eq!([next("", Ccw), next("initialHold=true", Ccw)], [(Kind::S, 0); 2]);
    assert_eq!([Cw, Flip, Ccw].map(|turn| next("initialRotation=true", turn).1), [1, 2, 3]);
    assert_eq!([next("", Hold).0, next("initialHold=true", Hold).0], [Kind::T, Kind::O]);
}
