use super::*;

fn versus(queue: &str, board: &str) -> Game {
    start(&format!("mode=versus softDrop=inf queue={queue}"), board)
}

impl Game {
    fn attacked(&mut self, lines: u8, time: Time) -> &mut Game {
        assert!(self.apply(Command::Attack(lines), time));
        self
    }

    fn waiting_and_sent(&self) -> (usize, u64) {
        (self.table.incoming.waiting(), self.table.incoming.sent)
    }
}

const READY_FOR_FOUR: &str = "#........./#####.####/#####.####/#####.####/#####.####";

#[test]
fn garbage_waits_half_a_second_and_then_for_a_lock() {
    let mut game = versus("OO", "");
    game.attacked(2, 100).at(599).play("drop").at(600).shows("....OO.... ....OO....");
    game.play("drop").shows(
        "....OO....
         ....OO....
         ....OO....
         ....OO....
         #.########
         #.########",
    );
}

#[test]
fn eight_rows_rise_at_a_time_and_an_attack_keeps_its_hole() {
    let mut game = start("mode=versus queue=II seed=2", "");
    game.attacked(6, 0).attacked(3, 0).at(500).play("drop");
    assert_eq!((game.table.field.stack_height(), game.waiting_and_sent()), (9, (1, 0)));
    game.play("drop").shows(
        "...IIII...
         ...IIII...
         #######.##
         #######.##
         #######.##
         #######.##
         #######.##
         #######.##
         ######.###
         ######.###
         ######.###",
    );
}

#[test]
fn an_attack_cancels_first_and_the_rest_is_sent() {
    for (incoming, outcome) in [(1, (0, 3)), (4, (0, 0)), (6, (2, 0))] {
        let mut game = versus("I", READY_FOR_FOUR);
        game.attacked(incoming, 0).at(500).play("cw drop").shows("#.........");
        assert_eq!(game.waiting_and_sent(), outcome);
    }
}

#[test]
fn a_clear_that_sends_nothing_still_holds_garbage_back() {
    let mut game = versus("I", "#........./###....###");
    game.attacked(3, 0).at(500).play("drop").shows("#.........");
    assert_eq!(game.waiting_and_sent(), (3, 0));
}

#[test]
fn a_flood_is_capped_and_tops_the_player_out() {
    let mut game = versus("III", "");
    assert_eq!(game.attacked(255, 0).attacked(255, 0).waiting_and_sent(), (MAX_WAITING, 0));
    assert_eq!(game.at(500).play("drop drop drop").table.end, Some(End::BlockOut));
    assert!(!game.apply(Command::Win, 500));
}

#[test]
fn other_modes_ignore_attacks_and_wins() {
    for mode in ["sprint", "classic", "survival"] {
        let mut game = start(&format!("mode={mode}"), "");
        assert!(!game.apply(Command::Attack(4), 0) && !game.apply(Command::Win, 0));
    }
}
