//! Where to put the piece in hand, and the keys that take it there from where it is now.

use super::advice::{Depth, Line, advise};
use super::turns::{Move, Story, View, aim_of};
use crate::Error;
use crate::analysis::answer::{self, Supply};
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::path::{Steering, Step, keys};
use crate::analysis::puzzle::{Outcome, Puzzle, WIDE_BEAM};
use crate::analysis::solver::unwatched;
use crate::bot::{Aim, require_weights};
use crate::game::{Action, Command, Game};
use crate::options::{Goal, Hold, SoftDrop};
use crate::replay::{Replay, Session};
use crate::rules::scoring::{Chain, Spin};
use crate::rules::{EMPTY, Field, GARBAGE, Kind, Rules, srs};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The steps come after any hold, and before a hard drop.
    Play(Move, Vec<Step>),
    /// Every way was tried.
    Impossible,
    /// The search stopped at its bounds.
    NotFound,
}

/// What the exercise asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The game's own goal or, with none, to play well.
    Own,
    /// A piece on these cells. Out of reach, a game's own goal takes its place.
    Place([(i8, i8); 4]),
    /// Each piece where this picture has its colour.
    Build(Box<Field>),
    Combo,
}

/// What the replay does not say of its player.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// Whether they can hold a direction down.
    pub slides: bool,
    pub flips: bool,
}

/// A hint for the position at the replay's end.
pub fn hint(replay: Replay, objective: &Objective, Player { slides, flips }: Player) -> Result<Hint, Error> {
    let story = Story::of(&replay)?;
    let session = Session::watch(replay);
    let (options, table, mut view) = (session.options(), story.game.table(), story.now());
    view.rotations.flips &= flips;
    // A puzzle's search knows only Modern's spins.
    if table.goal.is_some() {
        view.chain = Chain::new(Rules::Modern, view.chain.clears_in_a_row(), view.chain.difficult());
    }
    if table.piece.is_none() {
        return Ok(Hint::Impossible);
    }
    let can_stop = story.game.handling().is_none_or(|handling| handling.soft_drop != SoftDrop::Instant);
    let steering =
        Steering { rules: view.chain.rules(), rotations: view.rotations, can_slide: slides, can_stop };
    let hand = Hand { game: &story.game, view: &view, steering };
    // A puzzle that names its pieces may expect all of them to be known.
    let is_dealt = table.goal.is_some() && !options.queue.is_empty();
    let queue = if is_dealt { &view.queue } else { view.visible() };
    let moves = || hand.moves(queue.get(1).copied());

    let has_fallback = matches!(objective, Objective::Place(_)) && table.goal.is_some();
    if *objective != Objective::Own {
        match hand.pursue(objective, queue, moves()) {
            Hint::NotFound if has_fallback => {}
            hint => return Ok(hint),
        }
    }
    if let Some(goal) = table.goal {
        let mut target = Board::of(&options.target.clone().unwrap_or_default());
        target.clear_full_rows();
        let (board, View { hold, rotations, .. }, moves) = (Board::of(&view.field), &view, moves());
        let puzzle = Puzzle {
            goal,
            target,
            lines: table.lines,
            board,
            hold: *hold,
            rotations: *rotations,
            queue,
            is_dealt,
            beam: WIDE_BEAM,
        };
        match puzzle.solve(Some(&moves), &mut unwatched) {
            Outcome::Solved(way) => {
                let first = moves.into_iter().find(|next| Some(&next.placement) == way.first());
                return Ok(first.and_then(|first| hand.hint(first)).unwrap_or(Hint::NotFound));
            }
            Outcome::Impossible => return Ok(Hint::Impossible),
            // Lines that lie beyond the search still come from playing well.
            Outcome::Unknown if matches!(goal, Goal::Lines(_)) || !is_dealt && goal != Goal::Match => {}
            Outcome::Unknown => return Ok(Hint::NotFound),
        }
    }
    require_weights(aim_of(table), table.rules)?;
    Ok(hand.ask_bot(aim_of(table), moves).unwrap_or(Hint::NotFound))
}

/// The falling piece, which may have left the top already.
struct Hand<'a> {
    game: &'a Game,
    view: &'a View,
    steering: Steering,
}

impl Hand<'_> {
    fn pursue(&self, objective: &Objective, queue: &[Kind], moves: Vec<Move>) -> Hint {
        // A mini spin earns too little for its keys.
        let with = |spin| moves.iter().copied().filter(move |next| next.placement.spin == spin);
        let moves = Vec::from_iter([Spin::Full, Spin::None, Spin::Mini].into_iter().flat_map(with));
        let first = Vec::from_iter(moves.iter().map(|next| next.placement));
        let supply = Supply { queue, hold: self.view.hold, steering: self.steering, first: Some(&first) };
        let wanted = match objective {
            Objective::Own => None,
            Objective::Place(cells) => first
                .iter()
                .copied()
                .find(|each| each.piece().cells().iter().all(|cell| cells.contains(cell))),
            Objective::Build(picture) => {
                match answer::build(&self.under(picture), supply, &mut unwatched).1 {
                    Outcome::Solved(way) => way.first().copied(),
                    Outcome::Impossible => return Hint::Impossible,
                    Outcome::Unknown => None,
                }
            }
            Objective::Combo => match answer::combo(&self.view.field, supply, &mut unwatched).1.first() {
                None => return Hint::Impossible,
                Some(&placement) => Some(placement),
            },
        };
        let next = moves.into_iter().find(|next| Some(next.placement) == wanted);
        next.and_then(|next| self.hint(next)).unwrap_or(Hint::NotFound)
    }

    /// The picture, with the board in grey.
    fn under(&self, picture: &Field) -> Field {
        let mut both = Field::default();
        for (had, wanted) in self.view.field.rows().iter().zip(picture.rows()).rev() {
            _ = both.raise(std::array::from_fn(|x| if had[x] == EMPTY { wanted[x] } else { GARBAGE }));
        }
        both
    }

    fn ask_bot(&self, aim: Aim, moves: impl Fn() -> Vec<Move>) -> Option<Hint> {
        let position = self.view.position();
        let advised = advise(&position, aim, Depth::Full)
            .into_iter()
            .find_map(|line| self.hint(self.view.move_to(line.moves[0])));
        // The piece may have gone past all of those.
        advised.or_else(|| {
            let weigh = |next: Move| (Line::of(&position, aim, next.placement, Depth::Glance).value(), next);
            self.hint(moves().into_iter().map(weigh).max_by(|a, b| a.0.total_cmp(&b.0))?.1)
        })
    }

    /// Those that can still be reached.
    fn moves(&self, next: Option<Kind>) -> Vec<Move> {
        let view = self.view;
        let swapped = view.held().or(next).filter(|_| view.hold != Hold::Off && !view.hold_used);
        let mut moves = Vec::new();
        for (kind, hold) in [(view.queue.first().copied(), false), (swapped, true)] {
            let all = kind.map(|kind| view.placements(kind)).unwrap_or_default();
            moves.extend(all.into_iter().map(|placement| Move { placement, hold }));
        }
        moves.retain(|&next| self.hint(next).is_some());
        moves
    }

    fn hint(&self, next: Move) -> Option<Hint> {
        let View { field, rotations, .. } = self.view;
        let from = if next.hold { srs::enter(field, next.placement.kind) } else { self.game.table().piece }?;
        let find = |rotations| keys(field, from, next.placement, Steering { rotations, ..self.steering });
        // Not every player has a key for the flip, so it is the last resort.
        let mut steps = find(Rotations { flips: false, ..*rotations }).or_else(|| find(*rotations));
        if !next.hold && self.is_spun_into(next.placement) {
            steps = Some(Vec::new());
        }
        Some(Hint::Play(next, steps?))
    }

    /// Only the game knows whether the piece came to where it is by a turn.
    fn is_spun_into(&self, placement: Placement) -> bool {
        let table = self.game.table();
        table.piece.is_some_and(|piece| Placement::of(piece, placement.spin) == placement) && {
            let mut trial = self.game.clone();
            trial.apply(Command::Press(Action::HardDrop), table.time);
            trial.table().last_lock.is_some_and(|lock| lock.award.spin == placement.spin)
        }
    }
}
