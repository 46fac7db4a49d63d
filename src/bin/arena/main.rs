//! Referees Tetris Bot Protocol bots, alone or against each other. See docs/bot.md.

mod process;
mod seat;

use std::time::Duration;

use process::Process;
use seat::Seat;
use stackwell::game::Time;

const USAGE: &str =
    "usage: stackwell-arena alone|versus BOT BOT [--ms 10] [--games 20] [--pieces 1000] [--seed 1]
--ms is CPU time a piece. A game stops after --pieces; in versus that is a draw.";
/// Both players place a piece in this much game time.
const PIECE_TIME: Time = 300;

struct Settings {
    thought: Duration,
    games: u32,
    pieces: u32,
    seed: u32,
}

fn read_settings(arguments: &[String]) -> Result<Settings, String> {
    let mut settings = Settings { thought: Duration::from_millis(10), games: 20, pieces: 1000, seed: 1 };
    for pair in arguments.chunks(2) {
        let number = pair.get(1).and_then(|text| text.parse::<u32>().ok()).filter(|&number| number > 0);
        let number = number.ok_or_else(|| format!("{} needs a whole number above 0\n{USAGE}", pair[0]))?;
        match pair[0].as_str() {
            "--ms" => settings.thought = Duration::from_millis(number.into()),
            "--games" => settings.games = number,
            "--pieces" => settings.pieces = number,
            "--seed" => settings.seed = number,
            other => return Err(format!("unknown option {other}\n{USAGE}")),
        }
    }
    Ok(settings)
}

/// One bot's totals over all games.
#[derive(Clone, Copy, Default)]
struct Tally {
    pieces: u32,
    attack: u32,
    losses: u32,
}

/// Plays one game on each side. Alone, each plays on; in versus, the first loss ends both.
fn play(
    bots: &mut [Process; 2],
    tallies: &mut [Tally; 2],
    settings: &Settings,
    seed: u32,
    is_versus: bool,
) -> Result<[bool; 2], String> {
    let mut seats = [Seat::new(seed), Seat::new(seed)];
    let mut has_lost = [false; 2];
    for turn in 0..settings.pieces {
        let time = Time::from(turn) * PIECE_TIME;
        let mut sent = [0; 2];
        for side in 0..2 {
            if !has_lost[side] {
                let outcome = seats[side].play(&mut bots[side], settings.thought, time)?;
                (has_lost[side], sent[side]) = (outcome.is_none(), outcome.unwrap_or(0));
            }
        }
        if is_versus && has_lost != [false; 2] {
            break;
        }
        if is_versus {
            seats[0].receive(sent[1], time);
            seats[1].receive(sent[0], time);
        }
    }
    for ((tally, seat), has_lost) in tallies.iter_mut().zip(&seats).zip(has_lost) {
        *tally = Tally {
            pieces: tally.pieces + seat.pieces,
            attack: tally.attack + seat.attack,
            losses: tally.losses + u32::from(has_lost),
        };
    }
    Ok(has_lost)
}

/// The 95% Wilson interval of a share.
fn interval(share: f64, count: f64) -> (f64, f64) {
    let z2 = 1.96f64.powi(2);
    let margin = (z2 * (share * (1.0 - share) / count + z2 / (4.0 * count * count))).sqrt();
    let bound = |margin: f64| (share + z2 / (2.0 * count) + margin) / (1.0 + z2 / count);
    (bound(-margin), bound(margin))
}

fn run() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, first, second, options @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let is_versus = ["alone", "versus"].iter().position(|name| name == kind).ok_or(USAGE)? == 1;
    let settings = read_settings(options)?;
    let mut bots = [Process::launch(first)?, Process::launch(second)?];
    let (mut tallies, mut wins, mut draws) = ([Tally::default(); 2], 0, 0);
    for game in 0..settings.games {
        let has_lost = play(&mut bots, &mut tallies, &settings, settings.seed.wrapping_add(game), is_versus)?;
        wins += u32::from(has_lost == [false, true]);
        draws += u32::from(has_lost[0] == has_lost[1]);
        eprintln!("game {}: top-outs {} and {}", game + 1, tallies[0].losses, tallies[1].losses);
    }

    let per_piece = |tally: Tally, amount: f64| amount / f64::from(tally.pieces.max(1));
    let rates = tallies.map(|tally| per_piece(tally, tally.attack.into()));
    for ((bot, tally), rate) in bots.iter().zip(tallies).zip(rates) {
        let cpu = per_piece(tally, bot.cpu_time().as_secs_f64() * 1000.0);
        println!(
            "{}: {rate:.3} attack a piece over {} pieces, {} top-outs, {cpu:.1} ms of CPU a piece",
            bot.name, tally.pieces, tally.losses
        );
    }
    if is_versus {
        let games = f64::from(settings.games);
        let (low, high) = interval(f64::from(wins) / games, games);
        let (share, low, high) = (100.0 * f64::from(wins) / games, 100.0 * low, 100.0 * high);
        println!(
            "{} won {wins} of {games}, with {draws} drawn: {share:.1}% (95% interval {low:.1} to {high:.1})",
            bots[0].name
        );
    } else {
        println!("Ratio: {:.3}", rates[0] / rates[1]);
    }
    Ok(())
}

fn main() {
    if let Err(message) = run() {
        eprintln!("{message}");
        std::process::exit(2);
    }
}

#[test]
fn the_interval_matches_a_worked_example() {
    let (low, high) = interval(0.6, 200.0);
    assert_eq!(format!("{low:.3} {high:.3}"), "0.531 0.665");
}
