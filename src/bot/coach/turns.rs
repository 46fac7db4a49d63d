//! A replay as the decisions that its player faced.

use std::collections::VecDeque;

use crate::analysis::board::{Board, Placement};
use crate::analysis::finesse::Path;
use crate::analysis::geometry::Rotations;
use crate::analysis::placements::judged_placements;
pub use crate::analysis::puzzle::Move;
use crate::bot::{Aim, Bag, Position, Scoring};
use crate::game::{Command, End, Event, Fact, Game, Holes, Lock, Table, Time};
use crate::options::{Goal, Hold, Mode, Options};
use crate::replay::{Replay, Session};
use crate::rules::scoring::{Award, Chain};
use crate::rules::{Field, Kind, Rules, rest_of_bag};
use crate::{Code, Error};

/// Of a longer game, only the last this many placements are kept.
pub const MAX_TURNS: usize = 10_000;

/// The game as a piece appears.
#[derive(Clone, Debug)]
pub struct View {
    pub time: Time,
    pub field: Field,
    /// The falling piece, then more than the player can see.
    pub queue: Vec<Kind>,
    pub previews: usize,
    pub hold: Hold,
    pub hold_used: bool,
    pub chain: Chain,
    pub rotations: Rotations,
    /// Whether every piece came from a bag, so that a player can count what is left in it.
    is_countable: bool,
    has_opponent: bool,
    scoring: Scoring,
    /// Lines waiting to rise.
    pub garbage: u8,
    /// How many of the replay's commands came before.
    commands: usize,
}

impl View {
    pub(super) fn of(game: &Game, is_countable: bool) -> Option<View> {
        let position = game.position().filter(|_| !game.table().rules.book().is_framed);
        let Options { board: field, queue, previews, hold, kicks, .. } = position?;
        let (time, hold_used) = (game.table().time, game.panel().hold_used);
        let rotations = Rotations { kicks, flips: true };
        let (previews, has_opponent) = (previews.into(), game.table().mode == Mode::Versus);
        Some(View {
            time,
            field,
            queue,
            previews,
            hold,
            hold_used,
            chain: game.table().chain,
            rotations,
            is_countable,
            has_opponent,
            scoring: Scoring::Own,
            garbage: game.table().incoming.waiting() as u8,
            commands: 0,
        })
    }

    /// The falling piece and the previews.
    pub fn visible(&self) -> &[Kind] {
        &self.queue[..self.queue.len().min(1 + self.previews)]
    }

    pub fn move_to(&self, placement: Placement) -> Move {
        Move { placement, hold: self.queue.first() != Some(&placement.kind) }
    }

    pub fn held(&self) -> Option<Kind> {
        if let Hold::Piece(kind) = self.hold { Some(kind) } else { None }
    }

    /// What the player could see, and no more.
    pub fn position(&self) -> Position {
        let unseen = &self.queue[self.visible().len()..];
        let left_in_bag = if self.is_countable { rest_of_bag(unseen) } else { &[] };
        Position {
            bag: Bag::of(left_in_bag.iter().copied()),
            has_opponent: self.has_opponent,
            garbage: self.garbage,
            hold: self.held(),
            can_hold: self.hold != Hold::Off,
            hold_used: self.hold_used,
            chain: self.chain,
            rotations: self.rotations,
            scoring: self.scoring,
            ..Position::new(Board::of(&self.field), self.visible().to_vec())
        }
    }

    /// The board after a placement, and what it earns.
    pub fn after(&self, placement: Placement) -> (Board, Award) {
        let (mut board, mut chain) = (Board::of(&self.field), self.chain);
        let lines = placement.apply(&mut board);
        let award = chain.award(lines, placement.spin, board.is_empty(), 1);
        (board, Award { attack: self.scoring.attack(award, chain), ..award })
    }

    pub(super) fn placements(&self, kind: Kind) -> Vec<Placement> {
        let mut all = Vec::new();
        judged_placements(self.chain.rules(), &Board::of(&self.field), kind, self.rotations, &mut all);
        all
    }

    /// The move generator's name for a lock. A turn that it does not tell apart from a drop takes the drop's.
    fn placement_of(&self, lock: Lock) -> Placement {
        let own = Placement::of(lock.piece, lock.award.spin);
        let mut all = self.placements(own.kind);
        all.retain(|other| Placement { spin: own.spin, ..*other } == own);
        if all.contains(&own) || lock.award.lines > 0 { own } else { all.first().copied().unwrap_or(own) }
    }
}

/// One placement, and what it was chosen from.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Counted from 1.
    pub number: u32,
    pub view: View,
    pub played: Move,
    /// How the game ended, if it did so with this piece.
    pub end: Option<End>,
    pub totals: Totals,
    /// Beyond the fewest that would have done.
    pub extra_keys: u32,
    /// Those fewest, if it took more.
    pub fewest_keys: Option<Path>,
}

impl Turn {
    pub(super) fn has_topped_out(&self) -> bool {
        matches!(self.end, Some(End::BlockOut | End::LockOut | End::PushOut))
    }
}

/// The game's counts as a piece locks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub time: Time,
    pub keys: u32,
    /// Lines or, in Dig, garbage rows.
    pub progress: u32,
    pub attack: u64,
    /// The attack that was left after cancelling.
    pub sent: u64,
}

/// The game as it stood when a view was taken, to be played on from there.
pub fn cut(replay: &Replay, view: &View) -> Result<String, Error> {
    let whole = Session::watch(replay.clone());
    let mut session = Session::record(whole.options().clone(), whole.seed());
    // A live game raises Survival's rows itself.
    for (command, time) in replay.commands().take(view.commands) {
        if matches!(command, Command::Garbage(_)) { session.tick(time) } else { session.apply(command, time) }
    }
    session.tick(view.time);
    session.replay()
}

/// The attacks that arrived after a view was taken or, with none, all of them.
pub fn attacks(replay: &Replay, after: Option<&View>) -> impl Iterator<Item = (Time, u8)> {
    replay.commands().skip(after.map_or(0, |view| view.commands)).filter_map(|(command, time)| {
        if let Command::Attack(lines) = command { Some((time, lines)) } else { None }
    })
}

/// What the mode rewards.
pub fn aim_of(table: &Table) -> Aim {
    match (table.mode, table.goal) {
        (Mode::Survival | Mode::Dig, _) => Aim::Dig,
        (Mode::Sprint, None) | (_, Some(Goal::Lines(_))) => Aim::Lines,
        _ => Aim::Attack,
    }
}

/// A replay played to its end. Moves that were undone are not among its turns.
pub struct Story {
    pub game: Game,
    pub turns: VecDeque<Turn>,
    /// As the falling piece appeared.
    view: View,
    commands: usize,
}

impl Story {
    pub fn of(replay: &Replay) -> Result<Story, Error> {
        let (game, _) = replay.start();
        let view = View::of(&game, Session::watch(replay.clone()).options().queue.is_empty())
            .ok_or_else(|| Code::NoCoach.with(&["replay"]))?;
        let mut story = Story { game, turns: VecDeque::new(), view, commands: 0 };
        for (command, time) in replay.commands() {
            if let Command::Garbage(holes) = command {
                // A row rises before anything else in its millisecond, such as a lock.
                story.run_to(time.saturating_sub(1));
                let _ = story.view.field.raise(holes.row());
            } else {
                story.run_to(time);
            }
            let starts_over = matches!(command, Command::Undo | Command::Redo | Command::Edit(_));
            story.view.is_countable &= !matches!(&command, Command::Edit(edit) if edit.queue.is_some());
            let fact = if let Command::Told(fact) = &command { Some(fact.clone()) } else { None };
            story.game.apply(command, time);
            story.commands += 1;
            story.take_notes();
            if let Some(fact) = fact {
                story.hear(&fact, time);
            }
            // With no previews, holding the first piece shows one that the player could not have known.
            if starts_over || story.view.visible().len() == 1 && story.view.hold == Hold::Empty {
                story.view = View { time: if starts_over { time } else { story.view.time }, ..story.now() };
            }
        }
        story.run_to(replay.end_time());
        story.forget_from(story.game.table().pieces + 1);
        Ok(story)
    }

    /// In an imported game, what follows from a lock is told after it.
    fn hear(&mut self, fact: &Fact, time: Time) {
        match (fact, self.turns.back_mut()) {
            (&Fact::Begin { has_chain_levels }, _) => {
                self.view.is_countable = true;
                if self.view.chain.rules() == Rules::Modern {
                    self.view.scoring = Scoring::Multiplied { has_chain_levels };
                }
                self.view = self.now();
            }
            (Fact::HandOver, _) => self.view.scoring = Scoring::Own,
            (Fact::Rise(_) | Fact::Queue(_), _) if time == self.view.time => self.view = self.now(),
            (&Fact::Rise(hole), _) => {
                let _ = self.view.field.raise(Holes(1 << hole).row());
                self.view.garbage = self.view.garbage.saturating_sub(1);
            }
            (&Fact::End(end), Some(turn)) if turn.totals.time == time => turn.end = Some(end),
            _ => {}
        }
    }

    pub fn now(&self) -> View {
        let view = View::of(&self.game, self.view.is_countable);
        view.map_or_else(
            || self.view.clone(),
            |view| View { commands: self.commands, scoring: self.view.scoring, ..view },
        )
    }

    /// Pieces also lock by themselves, so this stops at each due moment.
    fn run_to(&mut self, time: Time) {
        while self.game.table().end.is_none() && self.game.table().time < time {
            let soonest = self.game.table().time + 1;
            self.game.tick(self.game.next_due().map_or(time, |due| due.clamp(soonest, time)));
            self.take_notes();
        }
    }

    fn take_notes(&mut self) {
        let (mut first_lock, mut locks, mut fault) = (None, 0, None);
        while let Some(event) = self.game.take_event() {
            match event {
                Event::Lock(lock) => (first_lock, locks) = (first_lock.or(Some(lock)), locks + 1),
                Event::Fault { used, best } => fault = Some((used, best)),
                _ => {}
            }
        }
        if locks > 0 {
            let number = self.game.table().pieces.saturating_sub(locks) + 1;
            self.forget_from(number);
            if let Some(lock) = first_lock {
                self.note_turn(number, lock, fault);
            }
            self.view = self.now();
        }
    }

    fn note_turn(&mut self, number: u32, lock: Lock, fault: Option<(u32, Path)>) {
        let view = self.view.clone();
        let played = view.move_to(view.placement_of(lock));
        if self.turns.len() == MAX_TURNS {
            self.turns.pop_front();
        }
        let table @ &Table { time, keys, attack, end, .. } = self.game.table();
        let totals = Totals { time, keys, attack, progress: table.progress(), sent: table.incoming.sent };
        let extra_keys = fault.map_or(0, |(used, best)| used.saturating_sub(best.keys()));
        let fewest_keys = fault.map(|(_, best)| best);
        self.turns.push_back(Turn { number, view, played, end, totals, extra_keys, fewest_keys });
    }

    fn forget_from(&mut self, number: u32) {
        while self.turns.back().is_some_and(|turn| turn.number >= number) {
            self.turns.pop_back();
        }
    }
}
