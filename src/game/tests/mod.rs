//! Rule tests as pictures: a board, some keys, and the board afterwards.

mod all_spin;
mod classic;
mod finesse;
mod handling;
mod master;
mod modes;
mod pieces;
mod puzzles;
mod retro;
mod scoring;
mod timing;
mod versus;

use super::Action::*;
use super::*;
use crate::options::Value;
use crate::rules::{Cell, Kind, WIDTH};

/// Starts a game from settings such as `mode=practice queue=TI das=0`.
fn start(settings: &str, board: &str) -> Game {
    let (mut options, mut handling) = (Options::default(), Handling::default());
    options.set("board", Value::Text(board)).unwrap();
    for (name, text) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
        let value = match text {
            "inf" => Value::Infinity,
            "true" => Value::Flag(true),
            "false" => Value::Flag(false),
            _ => text.parse().map_or(Value::Text(text), Value::Whole),
        };
        options.set(name, value).or_else(|_| handling.set(name, value)).unwrap();
    }
    options.set_handling(handling);
    Game::new(&options, 1)
}

/// No gravity, and `down` goes all the way.
fn practice(queue: &str, board: &str) -> Game {
    start(&format!("mode=practice softDrop=inf queue={queue}"), board)
}

impl Game {
    fn press(&mut self, action: Action, time: Time) {
        self.apply(Command::Press(action), time);
    }

    fn release(&mut self, action: Action, time: Time) {
        self.apply(Command::Release(action), time);
    }

    fn tap(&mut self, action: Action, time: Time) {
        self.press(action, time);
        self.release(action, time);
    }

    /// Taps the keys with no time passing.
    fn play(&mut self, keys: &str) -> &mut Game {
        const NAMES: [&str; 8] = ["left", "right", "down", "drop", "cw", "ccw", "flip", "hold"];
        for key in keys.split_whitespace() {
            self.tap(Action::ALL[NAMES.iter().position(|&name| name == key).unwrap()], 0);
        }
        self
    }

    fn at(&mut self, time: Time) -> &mut Game {
        self.tick(time);
        self
    }

    fn column(&self) -> i8 {
        self.table.piece.unwrap().cells().iter().map(|cell| cell.0).min().unwrap()
    }

    fn row(&self) -> i8 {
        self.table.piece.unwrap().bottom()
    }

    fn kind(&self) -> Option<Kind> {
        self.table.piece.map(|piece| piece.kind)
    }

    fn award(&self) -> crate::rules::scoring::Award {
        self.table.last_lock.unwrap().award
    }

    #[track_caller]
    fn shows(&self, picture: &str) {
        let field = &self.table.field;
        let rows = field.rows()[..field.stack_height()].iter().rev();
        let draw =
            |row: &[Cell; WIDTH]| row.iter().map(|&cell| b".IJLOSTZ#"[cell as usize] as char).collect();
        assert_eq!(rows.map(draw).collect::<Vec<String>>(), picture.split_whitespace().collect::<Vec<_>>());
    }

    /// The moments up to `until` at which a reading changes.
    fn changes<T: PartialEq>(&mut self, until: Time, read: fn(&Game) -> T) -> Vec<Time> {
        let (mut last, from) = (read(self), self.table.time + 1);
        (from..=until).filter(|&time| std::mem::replace(&mut last, read(self.at(time))) != last).collect()
    }

    fn place(&self) -> Option<(i8, i8)> {
        self.table.piece.map(|piece| (piece.x, piece.y))
    }

    #[track_caller]
    fn locks_at(&mut self, time: Time) {
        let before = self.table.pieces;
        assert_eq!(self.at(time - 1).table.pieces, before, "locked early");
        assert_eq!(self.at(time).table.pieces, before + 1, "didn't lock");
    }
}

#[test]
fn only_the_newest_events_are_kept() {
    let mut game = practice("T", "");
    game.play(&"cw ".repeat(100)).play("left");
    let events: Vec<Event> = std::iter::from_fn(|| game.take_event()).collect();
    assert_eq!((events.len(), events.last()), (MAX_EVENTS, Some(&Event::Move)));
}
