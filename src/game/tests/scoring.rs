use super::*;
use crate::rules::scoring::{Chain, Spin};

const T_SLOT: &str = "...#......
                      ###...####
                      ####.#####";

#[test]
fn a_t_spin_double() {
    let mut game = practice("T", T_SLOT);
    game.play("cw down cw drop").shows("...#......");
    let award = game.award();
    assert_eq!((award.spin, award.lines, award.points, award.attack), (Spin::Full, 2, 1200, 4));
    assert_eq!(game.table.score, 1200 + 18);
}

#[test]
fn a_blocked_key_keeps_the_spin_and_a_drop_loses_it() {
    assert_eq!(practice("T", T_SLOT).play("cw down cw left down drop").award().spin, Spin::Full);
    assert_eq!(practice("T", T_SLOT).play("cw drop").award().spin, Spin::None);
}

#[test]
fn one_front_corner_makes_a_mini() {
    let mut game = practice("T", ".#########");
    game.play("left left left down cw drop").shows(
        "T.........
         TT........",
    );
    assert_eq!((game.award().spin, game.award().points), (Spin::Mini, 200));
}

#[test]
fn a_t_spin_triple_takes_the_last_offset() {
    let board = "##........
                 #.........
                 #.########
                 #..#######
                 #.########";
    let mut game = practice("T", board);
    game.play("down left left cw drop").shows(
        "##........
         #.........",
    );
    assert_eq!((game.award().spin, game.award().points, game.award().attack), (Spin::Full, 1600, 6));
}

#[test]
fn every_kind_of_clear_has_its_points_and_attack() {
    let expected: [(Spin, &[(u64, u16)]); 3] = [
        (Spin::None, &[(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)]),
        (Spin::Mini, &[(100, 0), (200, 0), (400, 1), (1600, 6)]),
        (Spin::Full, &[(400, 0), (800, 2), (1200, 4), (1600, 6)]),
    ];
    for (spin, by_lines) in expected {
        for (lines, &(points, attack)) in (0..).zip(by_lines) {
            let award = Chain::default().award(lines, spin, false, 3);
            assert_eq!((award.points, award.attack), (points * 3, attack), "{spin:?} {lines}");
        }
    }
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    let mut chain = Chain::default();
    let mut lock = |lines, spin| {
        let award = chain.award(lines, spin, false, 1);
        (award.points, award.attack)
    };
    assert_eq!(lock(4, Spin::None), (800, 4));
    assert_eq!(lock(0, Spin::Full), (400, 0));
    assert_eq!(lock(1, Spin::Mini), (300, 1));
    assert_eq!(lock(4, Spin::None), (1200 + 50, 5));
    assert_eq!(lock(1, Spin::None), (100 + 100, 1));
    assert_eq!(lock(4, Spin::None), (800 + 150, 5));
}

#[test]
fn a_combo_adds_attack() {
    let mut chain = Chain::default();
    let attacks: [u16; 14] = std::array::from_fn(|_| chain.award(1, Spin::None, false, 1).attack);
    assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn a_perfect_clear_adds_points_and_replaces_the_attack() {
    let award = practice("I", "###....###").play("drop").award();
    assert_eq!((award.perfect_clear, award.points, award.attack), (true, 900, 10));
    let mut game = practice("II", &"#####.####/".repeat(8));
    assert_eq!(game.play("cw drop cw drop").award().points, 1200 + 50 + 3200);
}

#[test]
fn marathon_scores_at_the_level_before_the_clear_and_ends_at_its_goal() {
    let mut game = start("level=5 lines=12 queue=III", &format!("{}#.........", "#####.####/".repeat(12)));
    game.play("cw drop");
    assert_eq!((game.table.lines, game.table.level), (3, 5));
    game.play("cw drop cw drop");
    assert_eq!((game.table.lines, game.table.level, game.table.end), (11, 6, None));
    assert_eq!(game.award().points, (1200 + 100) * 5);

    let mut game = start("lines=1 queue=I", "###....###");
    game.tap(HardDrop, 70);
    assert_eq!((game.at(900).table.end, game.table.time, game.kind()), (Some(End::Goal), 70, None));
}

#[test]
fn rows_that_start_full_clear_at_the_first_lock() {
    let award = practice("O", &"##########/".repeat(9)).play("drop").award();
    assert_eq!((award.lines, award.points), (9, 800));
}
