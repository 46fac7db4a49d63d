//! The sparring partners, the openers' book, and the positions that drills mine.
#![cfg(all(feature = "drills", not(target_arch = "wasm32")))]

use stackwell::analysis::board::Board;
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::analysis::pattern::Pattern;
use stackwell::analysis::solver::{Problem, Terms, unwatched};
use stackwell::drill::mining::Miner;
use stackwell::drill::theme::{Flaw, Theme, flaw};
use stackwell::options::read_board;
use stackwell::rules::scoring::Spin;
use stackwell::rules::{Kind, Rules};
use stackwell::sparring::STYLES;
use stackwell::sparring::bout::{Bout, Turn};
use stackwell::training::openers::{OPENERS, ORDERS, branches};
use stackwell::training::partners::PARTNERS;
use stackwell::training::plan_search::{cover, orders};

const STEERING: Steering = Steering::taps(Rules::Modern, Rotations::PLAIN);

fn turns(partner: usize, players: usize, count: usize) -> Vec<Turn> {
    let bout =
        |seed| Bout::new(&vec![(STYLES[partner], PARTNERS[partner].speed); players], Rules::Modern, seed);
    (500..).flat_map(|seed| bout(seed).take(150 * players)).take(count).collect()
}

#[test]
fn each_partner_attacks_as_its_label_says() {
    for (partner, label) in PARTNERS.iter().enumerate().take(STYLES.len()) {
        // The beginner attacks seldom, so it takes more pieces to tell.
        let count = if partner == 0 { 6000 } else { 600 };
        let all = [turns(partner, 1, count), turns(partner, 2, count)].concat();
        let each = all.iter().map(|turn| f64::from(turn.award.attack)).sum::<f64>() / all.len() as f64;
        let ratio = each * label.speed * 60.0 / f64::from(label.attack[0]);
        assert!((0.85..1.15).contains(&ratio), "{} has {ratio} of its label", label.name);
    }
}

#[test]
fn each_partner_has_its_style() {
    let count =
        |partner, is_it: &dyn Fn(&Turn) -> bool| turns(partner, 1, 150).iter().filter(|it| is_it(it)).count();
    assert!(count(1, &|turn| turn.award.lines == 4) >= 6);
    assert!(count(3, &|turn| turn.award.combo >= 5) >= 6);
    assert!(count(4, &|turn| turn.award.spin == Spin::Full && turn.award.lines >= 2) >= 6);
}

#[test]
fn the_opener_player_mostly_opens_from_the_book() {
    let book = branches();
    let is_known = |&seed: &u32| {
        let pieces = Vec::from_iter(
            Bout::new(&[(STYLES[4], 1.0)], Rules::Modern, seed).take(6).map(|it| it.placement.piece()),
        );
        book.iter().any(|branch| branch.plan.follow(&pieces).count_ones() == 6)
    };
    assert!((0..20).filter(is_known).count() >= 18);
}

#[test]
fn every_branch_has_the_chance_that_the_book_gives_and_its_signs_never_mislead() {
    let (bags, book) = (orders(), branches());
    for opener in OPENERS {
        let mut so_far = vec![false; bags.len()];
        for branch in book.iter().filter(|branch| branch.opener == opener) {
            let (fits, name) =
                (cover(&branch.plan, &bags, STEERING), (opener.name, branch.number, branch.is_mirrored));
            let misleads =
                |(bag, fits): (&Vec<Kind>, &bool)| !fits && branch.signs.iter().all(|sign| sign.holds(bag));
            assert!(!bags.iter().zip(&fits).any(misleads), "{name:?}");
            if !branch.is_mirrored {
                so_far.iter_mut().zip(&fits).for_each(|(any, fits)| *any |= fits);
            }
            let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count() as u32;
            assert_eq!([count(&fits), count(&so_far)], branch.fits, "{name:?}");
        }
        assert!(so_far.contains(&true), "{} has no branch", opener.name);
    }
}

#[test]
fn the_solver_agrees_with_each_perfect_clear_openers_chance() {
    for opener in OPENERS.into_iter().filter(|opener| opener.spins.is_empty()) {
        let queue = if opener.first_bag.contains('I') { "*p4" } else { "I,*p4" };
        let (field, terms) =
            (read_board(opener.first_bag).unwrap(), Terms { hold: true, rotations: Rotations::PLAIN });
        let problem = Problem::new(&field, Some(4), Pattern::read(queue).unwrap(), terms).unwrap();
        let report = problem.chance(&mut unwatched).unwrap();
        assert_eq!(
            report.solved() * ORDERS as usize / report.total(),
            opener.clears as usize,
            "{}",
            opener.name
        );
    }
}

#[test]
fn a_hard_t_spin_is_on_a_full_board_and_its_t_need_not_come_last() {
    let find =
        |seed| Miner { theme: Theme::TSpin, rules: Rules::Modern, steering: STEERING, seed }.in_bouts(6);
    let finds = Vec::from_iter((0..5).map(find));
    assert!(finds.iter().all(|it| Board::of(&it.start.field).count() >= 40));
    assert!(finds.iter().any(|it| it.start.queue.last() != Some(&Kind::T)));
    assert!(finds.iter().any(|it| it.start.garbage_rows() > 0));
}

#[test]
fn a_board_is_worth_keeping_unless_anyone_can_see_that_it_is_worse() {
    let ours = read_board("###...###./#########.").unwrap();
    let judged = |theirs| flaw(&read_board(theirs).unwrap(), &ours, Theme::Roof);
    assert_eq!(judged("...######./#########."), None);
    assert_eq!(judged("LLL....LL./L.LLLLLLL."), Some(Flaw::Holes));
    assert_eq!(judged("#.#.#.#.../#.#.#.#.../#########."), Some(Flaw::Rough));
}
