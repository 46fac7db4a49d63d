use super::*;
use crate::rules::Rules;
use crate::rules::scoring::{Chain, Spin};

fn all_spin(queue: &str, board: &str) -> Game {
    start(&format!("mode=practice rules=all-spin softDrop=inf queue={queue}"), board)
}

#[test]
fn a_piece_that_cannot_move_is_a_mini_and_garbage_adds_a_line() {
    let board = "JJJJ..JJJJ\n###..#####";
    let award = all_spin("S", board).play("down left cw cw drop").award();
    assert_eq!(
        (award.spin, award.lines, award.perfect_clear, award.attack),
        (Spin::Mini, 2, true, 1 + 1 + 5)
    );
    assert_eq!(practice("S", board).play("down left cw cw drop").award().spin, Spin::None);
}

#[test]
fn combos_multiply_and_bare_ones_follow_their_table() {
    let attack = |combo, lines, spin, chain| {
        Chain::new(Rules::AllSpin, combo, chain).award(lines, spin, false, 1).attack
    };
    assert_eq!([1, 2, 5, 6, 16, 43, 118].map(|combo| attack(combo, 1, Spin::None, 0)), [0, 1, 1, 2, 3, 4, 5]);
    assert_eq!([0, 1, 4].map(|combo| attack(combo, 2, Spin::Full, 1)), [5, 6, 10]);
    assert_eq!(
        [attack(0, 1, Spin::Mini, 1), attack(0, 3, Spin::Mini, 0), attack(0, 4, Spin::Mini, 0)],
        [1, 2, 4]
    );
    assert_eq!(Chain::new(Rules::AllSpin, 0, 0).award(3, Spin::Mini, false, 1).points, 800);
}

#[test]
fn a_broken_chain_sends_its_surge_as_three_attacks() {
    for (chain, attacks) in [(4, vec![]), (5, vec![1, 1, 2]), (6, vec![2, 2, 1]), (10, vec![3, 3, 3])] {
        let mut game = all_spin("I", "J.........\nJJJ....JJJ");
        game.table.chain = Chain::new(Rules::AllSpin, 0, chain);
        let (table, mut sent) = (game.play("drop").table(), Vec::new());
        while let Some(lines) = table.incoming.owed(sent.iter().copied().map(u64::from).sum()) {
            sent.push(lines);
        }
        assert_eq!(sent, attacks);
        assert_eq!((table.chain.difficult(), u64::from(table.tally.surge)), (0, table.attack));
    }
}
