//! Each partner's attack and mix of clears, alone and against itself; and the positions that drills mine.
//! With STACKWELL_REPLAYS, people's figures stand beside them.

mod real_games;

use std::collections::BTreeMap;
use std::time::Instant;

use stackwell::analysis::board::Board;
use stackwell::analysis::board::Placement;
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::bot::coach::Review;
use stackwell::drill::mining::Miner;
use stackwell::drill::theme::Theme;
use stackwell::replay::Replay;
use stackwell::rules::scoring::Spin;
use stackwell::rules::{Kind, Rules};
use stackwell::sparring::bout::Bout;
use stackwell::sparring::{STYLES, Seat, Style};
use stackwell::training::partners::PARTNERS;

const PIECES: usize = 6000;
/// About as long as a round between people.
const ROUND: usize = 150;

fn partner(style: Style, speed: f64, players: usize, rules: Rules) -> String {
    let bouts =
        (100..).flat_map(|seed| Bout::new(&vec![(style, speed); players], rules, seed).take(ROUND * players));
    describe(
        &Vec::from_iter(bouts.take(PIECES).map(|turn| (turn.placement, turn.award.lines, turn.award.attack))),
        speed,
    )
}

/// A placement, its lines and its attack.
type Lock = (Placement, u32, u16);

fn describe(locks: &[Lock], speed: f64) -> String {
    let mut clears = [0; 5];
    for (placement, lines, _) in locks.iter().filter(|lock| lock.1 > 0) {
        let is_t_spin = placement.kind == Kind::T && placement.spin == Spin::Full;
        clears[if is_t_spin { 4 } else { *lines as usize - 1 }] += 1;
    }
    let each = locks.iter().map(|lock| f64::from(lock.2)).sum::<f64>() / locks.len() as f64;
    let shares =
        clears.map(|count| (100.0 * f64::from(count) / f64::from(clears.iter().sum::<u32>())).round() as u32);
    format!("{speed:.1} a second, {:.1} a minute, {each:.2} a piece, {shares:?}", each * speed * 60.0)
}

/// People who played versus, by their attack a minute; and the shapes of their boards.
fn people() {
    let (mut players, mut seats) = (BTreeMap::<String, (Vec<Lock>, f64)>::new(), Vec::new());
    for board in real_games::rounds(None).into_iter().filter(|round| round.len() > 1).flatten() {
        let Some((text, table)) = board.game.as_ref().ok().and_then(|game| game.replay.as_ref()) else {
            continue;
        };
        let turns =
            Review::of(&Replay::read(text).expect("it was just written")).expect("its rules are known").turns;
        let (locks, seconds) = players.entry(board.name.clone()).or_default();
        *seconds += table.time as f64 / 1000.0;
        for turn in turns {
            let award = turn.view.after(turn.played.placement).1;
            locks.push((turn.played.placement, award.lines, award.attack));
            seats.push(Seat { field: turn.view.field, ..Seat::default() });
        }
    }
    for band in [0, 26, 38, 55, 80, 300].windows(2).filter(|_| !seats.is_empty()) {
        let attack = |(locks, seconds): &(Vec<Lock>, f64)| {
            60.0 * locks.iter().map(|lock| f64::from(lock.2)).sum::<f64>() / seconds
        };
        let own =
            Vec::from_iter(players.values().filter(|it| (band[0]..band[1]).contains(&(attack(it) as u32))));
        let (locks, seconds) =
            (Vec::from_iter(own.iter().flat_map(|it| it.0.clone())), own.iter().map(|it| it.1).sum::<f64>());
        println!("{} people of {band:?}: {}", own.len(), describe(&locks, locks.len() as f64 / seconds));
    }
    if !seats.is_empty() {
        println!("people's boards: {}", shapes(&seats));
    }
}

/// The 5th, 50th and 95th percentiles.
fn spread(values: impl Iterator<Item = usize>) -> [usize; 3] {
    let mut all = Vec::from_iter(values);
    all.sort();
    [5, 50, 95].map(|share| all[all.len() * share / 100])
}

fn shapes(seats: &[Seat]) -> String {
    let roughness = |seat: &Seat| {
        let solid = Board::of(&seat.field).with_all_below();
        let heights = Vec::from_iter((0..10).map(|x| (solid & Board::columns(x, x + 1)).count()));
        heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]) as usize).sum()
    };
    format!(
        "height {:?}, garbage {:?}, roughness {:?}, cells {:?}",
        spread(seats.iter().map(|seat| seat.field.stack_height())),
        spread(seats.iter().map(Seat::garbage_rows)),
        spread(seats.iter().map(roughness)),
        spread(seats.iter().map(|seat| Board::of(&seat.field).count() as usize)),
    )
}

fn main() {
    println!("attack, and per cent of clears that are singles, doubles, triples, fours and T-spins");
    for (style, label) in STYLES.into_iter().zip(PARTNERS) {
        for (rules, players) in
            [(Rules::Modern, 1), (Rules::Modern, 2), (Rules::AllSpin, 1), (Rules::AllSpin, 2)]
        {
            println!(
                "{}, {}, {players} playing: {}",
                label.name,
                rules.name(),
                partner(style, label.speed, players, rules)
            );
        }
    }
    people();
    let steering = Steering::taps(Rules::Modern, Rotations::PLAIN);
    for (name, theme) in Theme::ALL {
        for level in [1, theme.top_level()] {
            let (mut slowest, mut exact) = (0, 0);
            let starts = Vec::from_iter((0..30).map(|seed| {
                let began = Instant::now();
                let find = Miner { theme, rules: Rules::Modern, steering, seed }.in_bouts(level);
                (slowest, exact) =
                    (slowest.max(began.elapsed().as_millis()), exact + u32::from(find.level == level));
                find.start
            }));
            println!(
                "{name} {level}: {exact} of 30 at that level, slowest {slowest} ms, {}",
                shapes(&starts)
            );
        }
    }
}
