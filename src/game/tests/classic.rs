use super::*;

fn classic(queue: &str, board: &str) -> Game {
    start(&format!("mode=classic queue={queue}"), board)
}

#[test]
fn a_blocked_step_locks_and_the_rest_follows_100_ms_later() {
    let mut game = classic("IO", "###....###");
    assert_eq!([game.row(), game.at(499).row(), game.at(500).row()], [19, 19, 18]);
    game.play(&"down ".repeat(30)).locks_at(1000);
    game.at(1099).shows("###IIII###");
    assert_eq!((game.kind(), game.table.score), (None, 0));
    game.at(1100).shows("");
    assert_eq!((game.kind(), game.table.score), (Some(Kind::O), 10));
    assert_eq!([game.at(1599).row(), game.at(1600).row()], [18, 17]);
}

#[test]
fn presses_between_pieces_act_on_the_new_one() {
    let mut game = classic("OO", "");
    game.play(&"down ".repeat(20)).at(550).play("left left");
    assert_eq!(game.at(600).column(), 2);
}

#[test]
fn both_turn_keys_turn_anticlockwise_but_not_through_the_ceiling() {
    for turn in ["cw", "ccw"] {
        classic("L", "").play("down").play(turn).play(&"down ".repeat(20)).at(500).shows(
            "....LL....
             .....L....
             .....L....",
        );
    }
    let mut game = classic("I", "");
    assert_eq!(game.table.piece, game.clone().play("cw drop flip").table.piece);
    assert_eq!(game.play("down cw").row(), 16);
}

#[test]
fn a_swap_keeps_each_state_and_works_only_near_the_top() {
    let mut game = classic("IO", "");
    assert_eq!(game.play("down cw hold").kind(), Some(Kind::O));
    assert_eq!(game.panel().next[0].map(|next| (next.kind, next.orientation)), Some((Kind::I, 1)));
    assert_eq!(game.play("down hold hold").kind(), Some(Kind::O));
    assert_eq!(game.clone().play("hold").kind(), Some(Kind::I));
    assert_eq!(game.play("down hold").kind(), Some(Kind::O));
}

#[test]
fn the_newest_held_key_repeats_like_a_pc_keyboard() {
    let mut game = classic("O", "");
    game.press(Left, 0);
    assert_eq!([249, 250, 282, 283].map(|time| game.at(time).column()), [3, 2, 2, 1]);
    game.press(Right, 290);
    assert_eq!([539, 540].map(|time| game.at(time).column()), [2, 3]);
    game.release(Right, 550);
    assert_eq!([799, 800].map(|time| game.at(time).column()), [3, 2]);
}

#[test]
fn the_score_sets_the_speed() {
    let intervals = [200, 210, 500, 510, 800, 810].map(|score| crate::rules::classic::speed(score).1);
    assert_eq!(intervals, [500, 300, 300, 200, 200, 100]);
    let mut game = classic("IIO", &"#####.####/".repeat(8));
    for time in [600, 1200] {
        game.play("down cw").play(&"down ".repeat(20)).tick(time);
    }
    assert_eq!((game.table.score, game.table.level), (320, 2));
    assert_eq!([game.at(1499).row(), game.at(1500).row()], [18, 17]);
}

#[test]
fn an_unattended_game_blocks_out() {
    assert_eq!(classic("O", "").at(MAX_TIME).table.end, Some(End::BlockOut));
}
