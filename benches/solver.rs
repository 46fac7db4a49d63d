//! The native side of `benches/solver.js`. For each case on standard input, prints the queues solved and the
//! milliseconds taken.

use std::time::Instant;

use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::pattern::Pattern;
use stackwell::analysis::solver::{Problem, Terms, budget};
use stackwell::options::read_board;

/// A line is the board, lines, queue and hold, split by spaces.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lists = std::env::args().any(|word| word == "--solutions");
    for line in std::io::stdin().lines() {
        let line = line?;
        let [board, lines, queue, hold] = line.split(' ').collect::<Vec<_>>()[..] else { continue };
        let start = Instant::now();
        let terms = Terms { hold: hold.parse()?, rotations: Rotations::PLAIN };
        let problem = Problem::new(&read_board(board)?, Some(lines.parse()?), Pattern::read(queue)?, terms)?;
        let watch = &mut budget(u64::MAX);
        let report = if lists { problem.solutions(watch) } else { problem.chance(watch) }?;
        println!("{} {}", report.solved(), start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
