//! Writes what a simulation did as a replay of ours, which tells each move instead of working it out from the keys.

use super::chance;
use super::play::Player;
use super::settings::Settings;
use crate::game::{Action, Command, End, Fact, Table, Time};
use crate::options::{Hold, MAX_QUEUE, Mode, Options, Value};
use crate::replay::Session;
use crate::rules::scoring::Spin;
use crate::rules::srs::Kicks;
use crate::rules::{Kind, MAX_PREVIEWS, Piece, Rules, WELL_HEIGHT, WIDTH};

const BAG: usize = Kind::ALL.len();
/// Whoever plays on from the last move gets this many more of the game's own pieces.
const PIECES_BEYOND: usize = 20 * BAG;

fn milliseconds(frames: f64) -> Time {
    (frames * 1000.0 / 60.0).round() as Time
}

/// The commands so far, each with its time.
#[derive(Default)]
pub struct Notes {
    commands: Vec<(Command, Time)>,
    /// In frames, as is the next.
    clock: f64,
    last_lock: f64,
    score: f64,
    /// As last told.
    piece: Option<Piece>,
    /// Spent on this piece, counted as our own finesse rule does.
    keys: u32,
    has_counted_side: [bool; 2],
    was_moved_after_landing: bool,
}

impl Notes {
    pub fn set_clock(&mut self, frames: f64) {
        self.clock = frames;
    }

    pub fn add(&mut self, command: Command) {
        self.commands.push((command, milliseconds(self.clock)));
    }

    pub fn tell(&mut self, fact: Fact) {
        if matches!(fact, Fact::Hold | Fact::Lock { .. }) {
            (self.piece, self.keys) = (None, 0);
            (self.has_counted_side, self.was_moved_after_landing) = ([false; 2], false);
        }
        self.add(Command::Told(fact));
    }

    pub fn follow(&mut self, piece: Piece) {
        if self.piece.replace(piece) != Some(piece) {
            self.tell(Fact::Place { x: piece.x, y: piece.y, orientation: piece.orientation });
        }
    }

    pub fn count_key(&mut self, action: Action, has_landed: bool) {
        self.keys += 1;
        self.was_moved_after_landing |= has_landed;
        if let Some(has_counted) = self.has_counted_side.get_mut(action as usize) {
            *has_counted = true;
        }
    }

    /// A repeat costs a key only if its press was spent on an earlier piece.
    pub fn count_shift(&mut self, side: Action, has_landed: bool) {
        if !self.has_counted_side[side as usize] {
            self.count_key(side, has_landed);
        }
    }

    fn points_to(&mut self, score: f64) -> u32 {
        (score - std::mem::replace(&mut self.score, score)) as u32
    }

    pub fn tell_lock(&mut self, spin: Spin, attack: u32, score: f64) {
        let keys = if self.was_moved_after_landing { 0 } else { self.keys };
        let (attack, points) = (attack.min(u16::MAX.into()) as u16, self.points_to(score));
        self.last_lock = self.clock;
        self.tell(Fact::Lock { spin, attack, points, keys });
    }

    pub fn tell_score(&mut self, score: f64) {
        let points = self.points_to(score);
        self.tell(Fact::Points(points));
    }
}

/// The nearest of our modes and rule sets.
fn options_for(settings: &Settings) -> Option<Options> {
    let mut options = Options::default();
    options.mode = match settings.objective_type.as_str() {
        _ if settings.hasgarbage => Mode::Versus,
        "lines" if !settings.levels => Mode::Sprint,
        "timed" if Some(settings.objective_time) == Mode::Ultra.rules().time_limit => Mode::Ultra,
        _ => Mode::Marathon,
    };
    let has_length = settings.objective_type == "lines" && settings.objective_count > 0;
    options
        .set("lines", if has_length { Value::Whole(settings.objective_count) } else { Value::Infinity })
        .ok()?;
    let has_all_spin = settings.b2bcharging || settings.stuck_spin(false) != Spin::None;
    options.rules = if has_all_spin { Rules::AllSpin } else { Rules::Modern };
    options.hold = if settings.display_hold { Hold::Empty } else { Hold::Off };
    (options.kicks, options.previews) = (Kicks::SrsPlus, settings.nextcount.min(MAX_PREVIEWS as u32) as u8);
    options.seed = Some(settings.seed as u32);
    Some(options)
}

/// None for a board that ours cannot show.
pub fn write(settings: &Settings, player: &Player, reason: &str) -> Option<(String, Table)> {
    let (notes, mut options) = (&player.notes, options_for(settings)?);
    if settings.boardwidth != WIDTH || settings.boardheight > WELL_HEIGHT {
        return None;
    }
    let count = (player.placements.len() + PIECES_BEYOND).next_multiple_of(BAG);
    let pieces = Vec::from_iter(chance::pieces(settings.seed, settings.no_szo).take(count));
    // A queue ends with a bag, so that the coach can count what is left in one.
    let queue_from = |first: usize| pieces[first..count.min((first + MAX_QUEUE) / BAG * BAG)].to_vec();
    options.queue = queue_from(0);
    let limit = options.mode.rules().time_limit.map_or(Time::MAX, Time::from);
    // TETR.IO's time for a race includes the frame of its last lock.
    let is_race = reason == "clear" && settings.objective_type == "lines";
    let last = milliseconds(if is_race { notes.last_lock + 1.0 } else { notes.clock }).min(limit - 1);

    let mut session = Session::record(options, 0);
    session.apply(Command::Told(Fact::Begin { has_chain_levels: settings.b2bchaining }), 0);
    let mut queued_at = 0;
    for (command, time) in &notes.commands {
        session.apply(command.clone(), *time.min(&last));
        let (game, is_lock) = (session.game(), matches!(command, Command::Told(Fact::Lock { .. })));
        let drawn = game.table().pieces as usize + 1;
        if is_lock && drawn > queued_at + MAX_QUEUE - 2 * PIECES_BEYOND {
            queued_at = drawn + usize::from(game.panel().hold.is_some());
            session.apply(Command::Told(Fact::Queue(queue_from(queued_at))), *time.min(&last));
        }
    }
    session.apply(Command::Told(Fact::Points((player.counts.score - notes.score) as u32)), last);
    match reason {
        "clear" if limit < Time::MAX => session.tick(limit),
        "clear" | "winner" => session.apply(Command::Told(Fact::End(End::Goal)), last),
        _ => {}
    }
    let shown = session.game().table().field.outline().map(u32::from);
    let is_faithful = player.well.rows.iter().zip(shown).all(|(row, cells)| row.cells == cells);
    let text = session.replay().ok().filter(|_| is_faithful || player.end.is_some())?;
    Some((text, session.game().table().clone()))
}
