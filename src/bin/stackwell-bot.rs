//! The bot as a Tetris Bot Protocol process. `stackwell-bot perft QUEUE DEPTH` counts placements instead.

use std::io::{BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

use stackwell::analysis::board::Board;
use stackwell::analysis::perft::perft;
use stackwell::bot::messages::LONGEST_MESSAGE;
use stackwell::bot::protocol::Bot;
use stackwell::options::read_queue;

/// A slice of thought is about a tenth of a millisecond, so `suggest` is answered at once.
const SLICE: u32 = 8;

fn count(queue: &str, depth: &str) -> Result<(), String> {
    let queue = read_queue(queue).map_err(|error| error.message().to_string())?;
    let pieces = depth.parse().ok().and_then(|depth: usize| queue.get(..depth));
    let pieces = pieces
        .ok_or_else(|| format!("depth must be a number from 0 to {}, the queue's length", queue.len()))?;
    let started = Instant::now();
    let nodes = perft(&Board::EMPTY, pieces);
    let seconds = started.elapsed().as_secs_f64();
    // A reader that wants only the first line may have gone by the second.
    let _ =
        writeln!(std::io::stdout(), "{nodes}\n{seconds:.3} s, {:.1} M nodes/s", nodes as f64 / seconds / 1e6);
    Ok(())
}

/// Lines of input, from a thread that only waits for them. An overlong one is cut, to be refused.
fn messages() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        let mut line = Vec::new();
        while let Ok(1..) = input.by_ref().take(LONGEST_MESSAGE as u64 + 1).read_until(b'\n', &mut line) {
            if line.last() != Some(&b'\n') {
                input.skip_until(b'\n').ok()?;
            }
            sender.send(String::from_utf8_lossy(&std::mem::take(&mut line)).into_owned()).ok()?;
        }
        Some(())
    });
    receiver
}

fn serve() -> std::io::Result<()> {
    let (mut bot, messages, mut output) = (Bot::new(), messages(), std::io::stdout());
    writeln!(output, "{}", Bot::info())?;
    while !bot.has_quit {
        let message = match messages.try_recv() {
            Err(TryRecvError::Empty) if bot.think(SLICE) => continue,
            received => received.or_else(|_| messages.recv()),
        };
        let Ok(message) = message else { break };
        if let Some(answer) = bot.receive(&message) {
            writeln!(output, "{answer}")?;
        }
    }
    Ok(())
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [] => serve().map_err(|error| error.to_string()),
        [command, queue, depth] if command == "perft" => count(queue, depth),
        _ => Err("usage: stackwell-bot, or stackwell-bot perft QUEUE DEPTH".into()),
    };
    if let Err(message) = outcome {
        eprintln!("{message}");
        std::process::exit(2);
    }
}
