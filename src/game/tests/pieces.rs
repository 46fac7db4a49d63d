use super::*;
use crate::rules::srs::{self, Kicks, Turn};

#[test]
fn pieces_spawn_flat_side_down_one_row_into_the_well() {
    assert_eq!(practice("T", "").row(), 19);
    assert_eq!(practice("T", &"....#...../".repeat(20)).row(), 20);
    practice("IJLOSTZ", "").play(&"drop ".repeat(7)).shows(
        "...ZZ.....
         ....ZZ....
         ....T.....
         ...TTT....
         ....SS....
         ...SS.....
         ....OO....
         ....OO....
         .....L....
         ...LLL....
         ...J......
         ...JJJ....
         ...IIII...",
    );
}

#[test]
fn a_fresh_bag_follows_the_chosen_pieces() {
    let mut queue = crate::rules::Queue::new(
        crate::rules::Rules::Modern,
        &[Kind::O, Kind::O],
        crate::rules::Deal::Bag,
        9,
    );
    assert_eq!([queue.take(), queue.take()], [Kind::O; 2]);
    for _ in 0..50 {
        let bag: [Kind; 7] = std::array::from_fn(|_| queue.take());
        assert!(Kind::ALL.iter().all(|kind| bag.contains(kind)), "{bag:?}");
    }
}

#[test]
fn hold_works_once_a_lock_and_respawns_the_piece() {
    let mut game = practice("TIO", "");
    assert_eq!(game.play("cw left hold hold").kind(), Some(Kind::I));
    game.play("drop hold drop").shows(
        "....T.....
         ...TTT....
         ...IIII...",
    );
    assert_eq!(start("queue=TI hold=false", "").play("hold").kind(), Some(Kind::T));
    assert_eq!(start("queue=TI hold=z", "").play("hold").kind(), Some(Kind::Z));
}

#[test]
fn the_ghost_is_where_a_hard_drop_lands() {
    let mut game = practice("L", "...#......");
    let ghost = game.panel().ghost;
    assert_eq!(ghost, game.play("drop").table.last_lock.map(|lock| lock.piece));
}

#[test]
fn a_turn_kicks_off_the_wall() {
    practice("T", "").play("cw left left left left cw drop").shows(
        "TTT.......
         .T........",
    );
}

#[test]
fn a_flip_kicks_up_from_the_floor_and_out_from_the_wall() {
    let mut game = practice("T", "");
    assert_eq!(game.play("down flip").row(), 0);
    game.play("drop").shows(
        "...TTT....
         ....T.....",
    );
    practice("J", "").play("cw left left left left down flip drop").shows(
        ".J........
         .J........
         JJ........",
    );
}

#[test]
fn srs_plus_tries_the_i_piece_in_another_order() {
    let board = "..........
                 ..........
                 .....#....
                 ..........
                 ..........";
    let turn_over_the_block = |kicks| {
        let field = crate::options::read_board(board).unwrap();
        let piece = Piece { y: 4, ..srs::spawn(Kind::I) };
        srs::turn(&field, piece, Turn::Clockwise, kicks).unwrap().0.cells()[0].0
    };
    assert_eq!((turn_over_the_block(Kicks::Srs), turn_over_the_block(Kicks::SrsPlus)), (3, 6));
}

#[test]
fn each_srs_turn_is_undone_by_the_opposite_offsets() {
    for (kind, from) in [Kind::T, Kind::I].into_iter().flat_map(|kind| (0..4).map(move |from| (kind, from))) {
        let back = srs::offsets(kind, from + 1, Turn::Anticlockwise, Kicks::Srs);
        let negated: Vec<_> = back.iter().map(|&(x, y)| (-x, -y)).collect();
        assert_eq!(srs::offsets(kind, from, Turn::Clockwise, Kicks::Srs), negated);
    }
}

#[test]
fn srs_plus_is_the_same_in_a_mirror() {
    for from in 0..4 {
        let other = srs::offsets(Kind::I, 4 - from, Turn::Anticlockwise, Kicks::SrsPlus);
        let mirrored: Vec<_> = other.iter().map(|&(x, y)| (-x, y)).collect();
        assert_eq!(srs::offsets(Kind::I, from, Turn::Clockwise, Kicks::SrsPlus), mirrored);
    }
}

#[test]
fn a_blocked_spawn_is_a_block_out() {
    let game = practice("T", &"....#...../".repeat(21));
    assert_eq!((game.table.end, game.kind()), (Some(End::BlockOut), None));
}

#[test]
fn locking_wholly_above_the_rim_is_a_lock_out_even_if_a_line_clears() {
    let board = format!("###....###/{}", "#########./".repeat(20));
    assert_eq!(practice("I", &board).play("drop").table.end, Some(End::LockOut));
    assert_eq!(practice("O", &"##......../".repeat(19)).play("left left left left drop").table.end, None);
}

#[test]
fn garbage_lifts_the_piece_and_can_push_the_stack_out() {
    let row = Command::Garbage(Holes(1 << 9));
    let mut game = start("mode=survival softDrop=inf queue=O", &"#........./".repeat(39));
    game.play("down").apply(row.clone(), 1);
    assert_eq!((game.row(), game.table.end), (1, None));
    game.apply(row, 2);
    assert_eq!(game.table.end, Some(End::PushOut));
}

#[test]
fn the_preview_that_begins_a_bag_is_known() {
    let starts = |queue: &str| {
        let mut game = start(&format!("mode=practice queue={queue}"), "");
        [(); 8].map(|()| (game.bag_start(), game.play("drop")).0)
    };
    assert_eq!(starts(""), [None, None, Some(4), Some(3), Some(2), Some(1), Some(0), None]);
    assert_eq!(starts("OO")[..3], [Some(1), Some(0), None]);
}
