//! The pieces that the bot takes to dig 100 rows: `MILLISECONDS GAMES SEED`. Nine rows are on the board at a time, each
//! with its hole in another column than the last. It has five previews and hold.

use std::time::{Duration, Instant};

use stackwell::analysis::board::Board;
use stackwell::bot::{Aim, Position, Search};
use stackwell::rules::{Deal, Queue, Random, Stream};

/// None is a top-out.
fn dig(thought: Duration, seed: u32) -> Option<f64> {
    let (mut queue, mut random) = (
        Queue::new(stackwell::rules::Rules::Modern, &[], Deal::Bag, seed),
        Random::new(seed, Stream::Garbage),
    );
    let mut position = Position::new(Board::EMPTY, Vec::new());
    let (mut to_come, mut on_board, mut hole) = (100, 0_u8, random.below(10));
    for pieces in 0..1000 {
        while on_board < 9 && to_come > 0 {
            hole = (hole + 1 + random.below(9)) % 10;
            position.board.raise(hole as usize).then_some(())?;
            (on_board, to_come) = (on_board + 1, to_come - 1);
        }
        if on_board == 0 {
            return Some(pieces.into());
        }
        while position.queue.len() < 6 {
            position.reveal(queue.take());
        }
        let began = Instant::now();
        let mut search = Search::new(&position, Aim::Dig);
        while began.elapsed() < thought && search.think(4) {}
        let placement = search.best()?.placement;
        let mut placed = position.board;
        for (x, y) in placement.piece().cells() {
            placed = placed | Board::cell(x as usize, y as usize);
        }
        on_board -= (0..on_board).filter(|&y| placed.row(y.into()).count_ones() == 10).count() as u8;
        position.play(placement)?;
    }
    None
}

fn main() {
    let numbers = Vec::from_iter(std::env::args().filter_map(|word| word.parse::<u32>().ok()));
    let [milliseconds, games, seed] = numbers[..] else { return };
    let thought = Duration::from_millis(milliseconds.into());
    let results = Vec::from_iter((seed..seed + games).filter_map(|seed| dig(thought, seed)));
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let error =
        (results.iter().map(|result| (result - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    println!("{mean:.1} pieces, standard error {error:.1}; top-outs: {}", games as usize - results.len());
}
