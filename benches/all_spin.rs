//! Attack a piece by All-spin's scoring, when the bot is told the rules and when it is not: `MILLISECONDS GAMES SEED`.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use stackwell::analysis::board::{Board, Placement};
use stackwell::analysis::placements::judged_placements;
use stackwell::bot::Position;
use stackwell::bot::messages::FromBot;
use stackwell::bot::protocol::Bot;
use stackwell::rules::scoring::Chain;
use stackwell::rules::srs::Kicks;
use stackwell::rules::{Deal, Kind, Queue, Rules};

const PIECES: u32 = 1000;

fn start_of(position: &Position, terms: &Value) -> Value {
    let Position { board, queue, hold, chain, bag, .. } = position;
    let rows = (0..40).map(|y| Vec::from_iter((0..10).map(|x| (board.row(y) >> x & 1 == 1).then_some('I'))));
    let mut start = json!({
        "type": "start",
        "board": Vec::from_iter(rows),
        "queue": Vec::from_iter(queue.iter().map(|kind| kind.letter())),
        "hold": hold.map(Kind::letter),
        "combo": chain.clears_in_a_row(),
        "back_to_back": chain.is_back_to_back_ready(),
        "chain": chain.difficult(),
        "randomizer": { "type": "seven_bag", "bag_state": Vec::from_iter(bag.kinds().map(Kind::letter)) },
    });
    terms.as_object().into_iter().flatten().for_each(|(name, value)| start[name] = value.clone());
    start
}

/// None is a top-out.
fn attack(terms: &Value, thought: Duration, seed: u32) -> Option<u32> {
    let (mut queue, mut bot, mut sent) =
        (Queue::new(stackwell::rules::Rules::Modern, &[], Deal::Bag, seed), Bot::new(), 0);
    let mut position = Position::new(Board::EMPTY, Vec::new());
    (position.chain, position.rotations.kicks) = (Chain::new(Rules::AllSpin, 0, 0), Kicks::SrsPlus);
    for _ in 0..PIECES {
        while position.queue.len() < 6 {
            position.reveal(queue.take());
        }
        bot.receive(&start_of(&position, terms).to_string());
        let began = Instant::now();
        while began.elapsed() < thought && bot.think(4) {}
        let FromBot::Suggestion { moves } =
            serde_json::from_str(&bot.receive(r#"{"type":"suggest"}"#)?).ok()?
        else {
            return None;
        };
        // A bot that was not told the rules still gets the best spin that its placement can be.
        let (chosen, mut all) = (moves.first()?.placement()?, Vec::new());
        judged_placements(Rules::AllSpin, &position.board, chosen.kind, position.rotations, &mut all);
        all.retain(|&other| Placement { spin: chosen.spin, ..other } == chosen);
        sent += u32::from(
            position.play(all.into_iter().max_by_key(|each| each.spin as u8).unwrap_or(chosen))?.attack,
        );
    }
    Some(sent)
}

fn main() {
    let numbers = Vec::from_iter(std::env::args().filter_map(|word| word.parse::<u32>().ok()));
    let [milliseconds, games, seed] = numbers[..] else { return };
    for (name, terms) in [("told", json!({ "rules": "all-spin" })), ("not told", json!({}))] {
        let thought = Duration::from_millis(milliseconds.into());
        let totals = Vec::from_iter((seed..seed + games).filter_map(|seed| attack(&terms, thought, seed)));
        let rate = f64::from(totals.iter().sum::<u32>()) / f64::from(PIECES * totals.len() as u32);
        println!("{name}: {rate:.3} attack a piece; top-outs: {}", games as usize - totals.len());
    }
}
