//! Each partner's attack and mix of clears, alone and against itself; and the positions that drills mine.
//! With STACKWELL_REPLAYS, people's figures stand beside them.

use std::time::Instant;

use stackwell::analysis::board::Board;
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::drill::mining::Miner;
use stackwell::drill::theme::Theme;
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
    let (mut attack, mut clears) = (0, [0; 5]);
    for turn in bouts.take(PIECES) {
        attack += u32::from(turn.award.attack);
        let is_t_spin = turn.placement.kind == Kind::T && turn.placement.spin == Spin::Full;
        if turn.award.lines > 0 {
            clears[if is_t_spin { 4 } else { turn.award.lines as usize - 1 }] += 1;
        }
    }
    let (each, all) = (f64::from(attack) / PIECES as f64, clears.iter().sum::<u32>());
    format!(
        "{:.1} a minute, {each:.2} a piece, {:?}",
        each * speed * 60.0,
        clears.map(|count| (100 * count + all / 2) / all)
    )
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
