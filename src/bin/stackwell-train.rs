//! Trains the bot's network by self-play. See docs/bot.md.

use std::error::Error;
use std::time::Instant;

use stackwell::bot::Course;
use stackwell::bot::training::{Plan, Progress, Trainer};

const USAGE: &str =
    "usage: stackwell-train [--dig | --all-spin] [--round] WEIGHTS SEED STATES:DEPTH:EXPANSIONS:RATE...
Carries on from WEIGHTS if that file exists, runs each stage in turn, and saves there as it goes.
With --round, the file is made small enough to ship.";
/// States between two copies of the weights into the network that plays.
const BATCH: u32 = 1000;
const REPORT_SECONDS: u64 = 60;

fn stage(text: &str) -> Option<(u32, Plan)> {
    let [states, depth, expansions, rate] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    let plan =
        Plan { depth: depth.parse().ok()?, expansions: expansions.parse().ok()?, rate: rate.parse().ok()? };
    (1..=6).contains(&plan.depth).then_some((states.parse().ok()?, plan))
}

fn describe(progress: &Progress) -> String {
    let side = |index: usize| {
        let pieces = f64::from(progress.pieces[index].max(1));
        let deaths = 1000.0 * f64::from(progress.deaths[index]) / pieces;
        format!(
            "{:.3} attack a piece, {deaths:.1} deaths in 1000",
            f64::from(progress.attack[index]) / pieces
        )
    };
    let error = (progress.squared_error / f64::from(progress.lessons.max(1))).sqrt();
    format!("alone {}; attacked {}; error {error:.2}", side(0), side(1))
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = Vec::from_iter(std::env::args().skip(1));
    let course = match arguments.first().map(String::as_str) {
        Some("--all-spin") => Course::AllSpin,
        Some("--dig") => Course::Dig,
        _ => Course::Attack,
    };
    arguments.drain(..usize::from(course != Course::Attack));
    let is_rounded = arguments.first().is_some_and(|word| word == "--round");
    arguments.drain(..usize::from(is_rounded));
    let [path, seed, stages @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let stages = stages.iter().map(|text| stage(text)).collect::<Option<Vec<_>>>().ok_or(USAGE)?;
    let mut trainer =
        Trainer::new(course, std::fs::read(path).ok().as_deref(), seed.parse().map_err(|_| USAGE)?);
    for (states, plan) in stages {
        let (mut progress, mut reported) = (Progress::default(), Instant::now());
        let batches = states.div_ceil(BATCH);
        for batch in 1..=batches {
            trainer.train(BATCH, plan, &mut progress);
            if batch == batches || reported.elapsed().as_secs() >= REPORT_SECONDS {
                println!("depth {}, {} of {states}: {}", plan.depth, batch * BATCH, describe(&progress));
                std::fs::write(path, trainer.file(is_rounded))?;
                (progress, reported) = (Progress::default(), Instant::now());
            }
        }
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(2);
    }
}
