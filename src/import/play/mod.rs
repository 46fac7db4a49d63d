//! One board, played out on TETR.IO's clock. Times are in frames. Several rules count calls and not time, and every
//! rounding matters, so neither the slices of a frame nor the order of the arithmetic may change.

mod falling;
mod locking;
mod sideways;
mod turning;

use super::events::Event;
use super::file::Stream;
use super::garbage::Garbage;
use super::settings::Settings;
use super::totals::Counts;
use super::transcript::Notes;
use super::well::{Pose, Well};
use super::{Placement, chance};
use crate::game::{Action, Command, End, Fact, Keys};
use crate::rules::Kind;
use crate::rules::scoring::Spin;
use crate::rules::srs::Turn;
use sideways::Sideways;

/// What is forgotten when a new piece appears.
#[derive(Default)]
struct Life {
    lowest: f64,
    lock_timer: f64,
    resets: f64,
    turns_here: f64,
    turns_ever: f64,
    spin: Spin,
    is_forced: bool,
}

pub struct Player<'a> {
    settings: &'a Settings,
    pub well: Well,
    pub garbage: Garbage<'a>,
    pub counts: Counts,
    pub placements: Vec<Placement>,
    pub notes: Notes,
    /// How it topped out.
    pub end: Option<End>,
    pieces: Box<dyn Iterator<Item = Kind>>,
    pose: Pose,
    life: Life,
    hold: Option<Kind>,
    has_held: bool,
    keys: Keys,
    sideways: Sideways,
    /// The falls for which a hard drop is still ignored.
    safe_falls: u32,
    gravity: f64,
    multiplier: f64,
    garbage_cap: f64,
    /// The frame from which the next row of continuous garbage may enter.
    gate: f64,
    frame: f64,
}

impl<'a> Player<'a> {
    pub fn through(stream: &Stream, settings: &'a Settings) -> Player<'a> {
        let mut player = Player::new(settings);
        // A fatal lock can come at the end of the last frame, and a few events follow it.
        let runs_on = !matches!(stream.reason.as_str(), "winner" | "disconnect");
        let last = stream.last_frame + u32::from(runs_on);
        let mut events = stream.events.iter().peekable();
        for frame in 0..=last {
            let mut now = 0.0;
            while let Some(&(_, event)) = events.next_if(|&&(at, _)| at <= frame) {
                if let Event::Key { subframe, .. } = event
                    && subframe > now
                {
                    player.advance(subframe - now, subframe);
                    now = subframe;
                }
                player.take(event);
            }
            if frame < last {
                player.advance(1.0 - now, 1.0);
                player.end_frame();
            }
        }
        player
    }

    fn new(settings: &'a Settings) -> Player<'a> {
        let mut player = Player {
            settings,
            well: Well::new(settings.boardwidth, settings.boardheight + settings.boardbuffer),
            garbage: Garbage::new(settings),
            counts: Counts { level: settings.startinglevel.into(), ..Counts::default() },
            placements: Vec::new(),
            notes: Notes::default(),
            end: None,
            pieces: Box::new(chance::pieces(settings.seed, settings.no_szo)),
            pose: Pose { kind: Kind::I, state: 0, x: 0, y: 0.0 },
            life: Life::default(),
            hold: None,
            has_held: false,
            keys: Keys::default(),
            sideways: Sideways::default(),
            safe_falls: 0,
            gravity: settings.g,
            multiplier: settings.garbagemultiplier,
            garbage_cap: settings.garbagecap,
            gate: 0.0,
            frame: 0.0,
        };
        player.count_level(0);
        player.spawn(None, false);
        player
    }

    fn advance(&mut self, slice: f64, subframe: f64) {
        self.notes.set_clock(self.frame + subframe);
        if self.end.is_none() {
            self.repeat(slice);
            self.fall(slice);
            self.note_piece();
        }
    }

    fn end_frame(&mut self) {
        let settings = self.settings;
        self.frame += 1.0;
        self.let_row_in();
        for (value, margin, increase) in [
            (&mut self.gravity, settings.gmargin, settings.gincrease),
            (&mut self.multiplier, settings.garbagemargin, settings.garbageincrease),
            (&mut self.garbage_cap, settings.garbagecapmargin, settings.garbagecapincrease),
        ] {
            if self.frame > margin {
                *value += increase / 60.0;
            }
        }
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Attack(attack) => {
                let lines = self.garbage.arrive(attack);
                self.notes.add(Command::Attack(lines.min(u8::MAX.into()) as u8));
            }
            Event::Confirm(id) => self.garbage.confirm(id, self.frame),
            Event::Key { action: Some(action), is_down, is_hoisted, .. } if self.end.is_none() => {
                let command = if is_down { Command::Press(action) } else { Command::Release(action) };
                self.keys.follow(&command);
                self.notes.add(command);
                if is_down {
                    self.press(action, is_hoisted)
                } else {
                    self.release(action)
                }
                self.note_piece();
            }
            Event::Key { .. } => {}
        }
    }

    fn press(&mut self, action: Action, is_hoisted: bool) {
        if !matches!(action, Action::SoftDrop | Action::HardDrop | Action::Hold) {
            self.notes.count_key(action, self.is_resting());
        }
        match action {
            Action::Left | Action::Right => self.press_side(action, is_hoisted),
            Action::SoftDrop => {}
            Action::HardDrop => self.hard_drop(),
            Action::Cw => self.turn(Turn::Clockwise),
            Action::Ccw => self.turn(Turn::Anticlockwise),
            Action::Flip => self.turn(Turn::Flip),
            Action::Hold => drop(self.swap_hold()),
        }
    }

    fn note_piece(&mut self) {
        if self.end.is_none() {
            // A new piece stands a row higher than our boards show, for a frame or two.
            let is_out_of_sight = self.pose.y.ceil() + 2.0 == self.settings.boardbuffer as f64;
            let lower = f64::from(is_out_of_sight && !self.is_resting());
            self.notes.follow(self.well.piece(self.pose.moved(0, lower)));
        }
    }

    fn swap_hold(&mut self) -> bool {
        let may = self.settings.display_hold && (!self.has_held || self.settings.infinite_hold);
        if may {
            self.has_held = true;
            self.notes.tell(Fact::Hold);
            let held = self.hold.replace(self.pose.kind);
            self.spawn(held, true);
            *(if self.end.is_some() { &mut self.counts.fatal_holds } else { &mut self.counts.holds }) += 1;
        }
        may
    }

    /// Without a kind, it is the next piece.
    fn spawn(&mut self, kind: Option<Kind>, is_from_hold: bool) {
        let Settings { boardwidth, boardbuffer, handling, .. } = self.settings;
        self.cut_charge();
        self.sideways.is_at_wall = false;
        let kind = kind.or_else(|| self.pieces.next()).unwrap_or(Kind::I);
        self.pose =
            Pose { kind, state: 0, x: boardwidth.div_ceil(2) as i8 - 1, y: *boardbuffer as f64 - 2.04 };
        self.life = Life { lowest: *boardbuffer as f64 - 2.0, ..Life::default() };
        let may_climb = self.settings.version >= 19 && self.settings.clutch && self.counts.combo > 0;
        while may_climb && self.pose.y > 0.0 && !self.well.fits(self.pose) {
            (self.pose.y, self.life.lowest) = (self.pose.y - 1.0, self.life.lowest - 1.0);
        }
        if !self.well.fits(self.pose) {
            return self.top_out(End::BlockOut);
        }
        if handling.ihs == "hold" && !is_from_hold && self.keys.contains(Action::Hold) && self.swap_hold() {
            return;
        }
        let quarters = [(Action::Cw, 1), (Action::Flip, 2), (Action::Ccw, 3)].map(|(key, quarters)| {
            if handling.irs == "hold" && self.keys.contains(key) { quarters } else { 0 }
        });
        if let turn @ 1.. = quarters.iter().sum::<usize>() % 4 {
            self.turn([Turn::Clockwise, Turn::Flip, Turn::Anticlockwise][turn - 1]);
        }
        self.fall_at_once();
    }

    fn top_out(&mut self, end: End) {
        self.end = Some(end);
        self.notes.tell_score(self.counts.score);
        self.notes.tell(Fact::End(end));
    }
}
