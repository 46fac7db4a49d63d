//! How the coach marks real people's moves, in the TETR.IO files that `STACKWELL_REPLAYS` names: `[PREFIXES [EVERY]]` keeps
//! the files whose names begin with one of those letters, and every so many boards.

mod real_games;

use std::collections::BTreeMap;
use std::env;

use stackwell::analysis::board::Board;
use stackwell::bot::Aim;
use stackwell::bot::coach::{Depth, Grade, Reason, Review, Turn, Verdict};
use stackwell::replay::Replay;
use stackwell::rules::scoring::{Award, Spin};
use stackwell::rules::{GARBAGE, WIDTH};

const OPENING: usize = 14;
/// A lost round's last moves are bad whoever plays them, so they are not counted as what lost it.
const ENDING: usize = 5;

/// By name, how many had the property, and of how many.
#[derive(Default)]
struct Shares(BTreeMap<String, (u32, u32)>);

impl Shares {
    fn count(&mut self, name: &str, has_it: bool) {
        let share = self.0.entry(name.into()).or_default();
        *share = (share.0 + u32::from(has_it), share.1 + 1);
    }
}

fn holes(board: Board) -> Board {
    board.with_all_below() & !board
}

fn award(turn: &Turn) -> Award {
    turn.view.after(turn.played.placement).1
}

/// Whether the move covered cells, and there were no more covered than before within three pieces. Garbage is left out.
fn is_reopened(turns: &[Turn]) -> bool {
    let covered = |turn: &Turn| {
        let (field, holes) = (&turn.view.field, holes(Board::of(&turn.view.field)));
        let own_rows = (0..field.stack_height()).filter(|&y| !field.rows()[y].contains(&GARBAGE));
        own_rows.map(|y| holes.row(y).count_ones()).sum::<u32>()
    };
    let counts = Vec::from_iter(turns.iter().take(5).map(covered));
    counts.len() > 2 && counts[1] > counts[0] && counts[2..].iter().any(|&count| count <= counts[0])
}

fn note(shares: &mut Shares, turns: &[Turn], verdicts: &[Verdict], is_winner: Option<bool>) {
    let is_serious = |verdict: &Verdict| verdict.grade >= Grade::Mistake;
    for (index, (turn, verdict)) in turns.iter().zip(verdicts).enumerate() {
        let Award { lines, spin, .. } = award(turn);
        for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
            shares.count(&format!("Moves: {} or worse", grade.name()), verdict.grade >= grade);
        }
        if lines >= 4 || lines >= 2 && spin == Spin::Full {
            shares.count("Four lines and big spins: marked down", verdict.reason.is_some());
        }
        if let Some(reason) = verdict.reason {
            shares.count("Marks: outlook only", reason == Reason::Outlook);
        }
        if is_reopened(&turns[index..]) {
            shares.count("Covers soon reopened: mistake or worse", is_serious(verdict));
        }
    }
    let is_clean = |turn: &&Turn| !turn.view.field.rows()[0][..WIDTH].contains(&GARBAGE);
    let mut opening = turns.iter().take(OPENING).take_while(is_clean).map(award);
    if let Some(last) = opening.position(|it| it.perfect_clear || it.lines > 0 && it.spin == Spin::Full) {
        shares.count("Openers that paid off: with a mistake", verdicts[..=last].iter().any(is_serious));
        shares.count("Openers that paid off: named", verdicts.iter().any(|verdict| verdict.book.is_some()));
    }
    if let Some(is_winner) = is_winner {
        let earlier = &verdicts[..verdicts.len().saturating_sub(ENDING)];
        let name = format!("Rounds {}: with an earlier blunder", if is_winner { "won" } else { "lost" });
        shares.count(&name, earlier.iter().any(|verdict| verdict.grade == Grade::Blunder));
    }
}

fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let rank =
        |pair: &[f64; 2], side: usize| pairs.iter().filter(|other| other[side] < pair[side]).count() as f64;
    let (apart, count) = (pairs.iter().map(|it| (rank(it, 0) - rank(it, 1)).powi(2)), pairs.len() as f64);
    1.0 - 6.0 * apart.sum::<f64>() / (count * (count * count - 1.0))
}

fn main() {
    let mut words = env::args().skip(1).filter(|word| !word.starts_with('-'));
    let (prefixes, every) = (words.next(), words.next().and_then(|word| word.parse().ok()).unwrap_or(1));
    let rounds = real_games::rounds(prefixes);
    if rounds.is_empty() {
        return;
    }
    let (mut shares, mut boards, mut players) =
        (Shares::default(), Vec::new(), BTreeMap::<String, [f64; 3]>::new());
    for round in rounds.into_iter().step_by(every) {
        for board in &round {
            let Some((text, table)) = board.game.as_ref().ok().and_then(|game| game.replay.as_ref()) else {
                continue;
            };
            let replay = Replay::read(text).expect("it was just written");
            let review = Review::of(&replay).expect("the coach knows its rules");
            if let Some(point) = review.turning_point(&replay) {
                shares.count("Top-outs: a rescue was found", point.is_savable);
            }
            let verdicts = Vec::from_iter((0..).map_while(|index| review.judge(index, Depth::Full)));
            let turns = Vec::from(review.turns);
            note(&mut shares, &turns, &verdicts, (round.len() > 1).then_some(board.is_winner));
            let totals =
                [verdicts.iter().map(|it| f64::from(it.loss)).sum(), table.attack as f64, turns.len() as f64];
            if round.len() > 1 && review.aim == Aim::Attack {
                boards.extend((turns.len() >= 40).then_some([totals[0] / totals[2], totals[1] / totals[2]]));
                let sums = players.entry(board.name.clone()).or_default();
                *sums = std::array::from_fn(|at| sums[at] + totals[at]);
            }
        }
    }
    for (name, (count, all)) in shares.0 {
        println!("{name:44}{:5.1}% of {all}", 100.0 * f64::from(count) / f64::from(all));
    }
    let players =
        Vec::from_iter(players.values().map(|[loss, attack, pieces]| [loss / pieces, attack / pieces]));
    for (name, pairs) in [("players", players), ("boards", boards)] {
        println!(
            "Mean loss against attack a piece, over {} {name}: {:.2}",
            pairs.len(),
            rank_correlation(&pairs)
        );
    }
}
