//! What a few pieces of a game teach, and whether a board is worth keeping.

use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::placements::placements;
use crate::analysis::shape::{heights, holes, roughness};
use crate::options::Goal;
use crate::rules::scoring::Spin;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, Kind, WIDTH};
use crate::sparring::Seat;
use crate::sparring::bout::Turn;

/// A T-spin position of this level or more has at least so many cells.
const CROWDED: (usize, u32) = (4, 40);
/// A spike is so many lines, and would bring the stack so high.
const SPIKE: (u32, usize) = (4, 14);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Lines,
    Flat,
    Downstack,
    DigFour,
    Slot,
    Roof,
    Skim,
    Spike,
    Donate,
    /// Any of those that end in a T-spin.
    TSpin,
}

/// What happened in a run of turns.
struct Story {
    lines: u32,
    /// Of those, the garbage rows in all and in the last clear, and the lines before the last.
    dug: (usize, usize),
    skimmed: u32,
    /// The last piece's lines, if it was a T-spin.
    spin: Option<u32>,
    is_four: bool,
    has_own_roof: bool,
    /// Whether a piece covered a shaft that the spin opened again.
    donates: bool,
}

impl Story {
    fn of(turns: &[Turn]) -> Option<Story> {
        let (first, last) = (turns.first()?, turns.last()?);
        let mut end = last.seat.clone();
        end.play(last.placement);
        let dug_by = |turn: &Turn| {
            turn.seat.garbage_rows().saturating_sub(turn.placement.y.into()).min(turn.award.lines as usize)
        };
        let lines = turns.iter().map(|turn| turn.award.lines).sum();
        let is_spin = last.placement.kind == Kind::T && last.placement.spin == Spin::Full;
        let covered = |seat: &Seat| holes(Board::of(&seat.field)).count();
        let cells = last.placement.piece().cells().map(|(x, y)| Board::cell(x as usize, y as usize));
        let roofed = (cells.into_iter().fold(Board::EMPTY, |all, cell| all | cell)
            & holes(Board::of(&last.seat.field)))
        .count();
        let surface_holes =
            |seat: &Seat| (holes(Board::of(&seat.field)) & Board::rows_from(seat.garbage_rows())).count();
        Some(Story {
            lines,
            dug: (turns.iter().map(dug_by).sum(), dug_by(last)),
            skimmed: lines - last.award.lines,
            spin: is_spin.then_some(last.award.lines),
            is_four: last.award.lines == 4,
            has_own_roof: surface_holes(&last.seat) > surface_holes(&first.seat),
            donates: covered(&last.seat) > covered(&first.seat) + roofed
                && covered(&end) <= covered(&first.seat),
        })
    }
}

/// Whether a T or an I could pay as much at once.
fn is_ready(board: Board, payoff: Placement, lines: u32) -> bool {
    let mut all = Vec::new();
    placements(&board, payoff.kind, Rotations::PLAIN, &mut all);
    all.iter().any(|it| it.spin == payoff.spin && it.apply(&mut { board }) >= lines)
}

impl Theme {
    pub const ALL: [(&str, Theme); 10] = [
        ("lines", Theme::Lines),
        ("flat", Theme::Flat),
        ("downstack", Theme::Downstack),
        ("dig-four", Theme::DigFour),
        ("slot", Theme::Slot),
        ("roof", Theme::Roof),
        ("skim", Theme::Skim),
        ("spike", Theme::Spike),
        ("donate", Theme::Donate),
        ("tspin", Theme::TSpin),
    ];

    pub fn name(self) -> &'static str {
        Theme::ALL[self as usize].0
    }

    pub fn top_level(self) -> u32 {
        match self {
            Theme::Downstack => 8,
            Theme::Lines | Theme::TSpin => 6,
            Theme::Slot | Theme::Donate => 4,
            _ => 5,
        }
    }

    /// How many pieces the answer takes.
    pub fn pieces(self, level: u32) -> usize {
        let set_up = match self {
            Theme::Lines | Theme::Slot | Theme::TSpin => 0,
            Theme::Donate => 2,
            _ => 1,
        };
        level.clamp(1, self.top_level()) as usize + set_up
    }

    /// If these turns teach it: the goal that they reach, and the theme in its narrowest sense.
    pub fn found_in(self, turns: &[Turn]) -> Option<(Goal, Theme)> {
        let (Turn { seat, .. }, last) = (turns.first()?, turns.last().filter(|last| last.award.lines > 0)?);
        let (story, board) = (Story::of(turns)?, Board::of(&seat.field));
        let is_clean = seat.garbage_rows() == 0 && seat.waiting == 0 && holes(board).is_empty();
        let is_plain = turns.iter().all(|turn| turn.placement.spin == Spin::None);
        let must_build = || turns.len() == 1 || !is_ready(board, last.placement, last.award.lines);
        let (theme, is_it) = match self {
            Theme::Lines => (self, is_clean && is_plain && story.lines as usize * 3 >= turns.len()),
            Theme::Flat => (self, is_clean && is_plain && (8..=16).contains(&roughness(board))),
            Theme::Downstack => {
                let is_covered = holes(board).row(seat.garbage_rows().checked_sub(1)?) != 0;
                (self, is_covered && story.dug.1 > 0 && story.lines as usize * 3 >= turns.len() * 2)
            }
            Theme::Spike => {
                let is_grave = seat.waiting >= SPIKE.0 && board.height() + seat.waiting as usize >= SPIKE.1;
                (self, is_grave && turns[0].award.lines > 0 && story.lines as usize >= turns.len())
            }
            Theme::DigFour => (self, story.is_four && story.dug.1 > 0 && must_build()),
            _ => {
                let is_crowded = turns.len() < CROWDED.0 || board.count() >= CROWDED.1;
                let theme = match story {
                    Story { spin: None, is_four: false, .. } => return None,
                    Story { skimmed: 1..=2, .. } => Theme::Skim,
                    Story { spin: None | Some(1), .. } | Story { skimmed: 3.., .. } => return None,
                    Story { donates: true, .. } => Theme::Donate,
                    Story { has_own_roof: true, .. } => Theme::Roof,
                    _ => Theme::Slot,
                };
                (
                    theme,
                    (self == theme || self == Theme::TSpin && story.spin.is_some())
                        && is_crowded
                        && must_build(),
                )
            }
        };
        let goal = match story.spin {
            _ if matches!(self, Theme::Lines | Theme::Flat | Theme::Downstack | Theme::Spike) => {
                Goal::Lines(story.lines)
            }
            Some(lines) => {
                *[Goal::TSpinSingle, Goal::TSpinDouble, Goal::TSpinTriple].get(lines as usize - 1)?
            }
            None => Goal::Tetris,
        };
        is_it.then_some((goal, theme))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Holes,
    Rough,
    High,
}

/// The rows above the garbage that have a cell covered and shut in on both sides, or two rows deep.
pub fn spoilt_rows(field: &Field) -> usize {
    let board = Board::of(field);
    let empty = !board & Board::columns(0, WIDTH as i32);
    let (covered, open) = (holes(board), empty & !holes(board));
    let shut = covered & !(open.moved(1, 0) | open.moved(-1, 0));
    let is_own = |row: &[Cell; WIDTH]| !row.contains(&GARBAGE) && row.contains(&EMPTY);
    field.rows().iter().enumerate().filter(|&(y, row)| is_own(row) && shut.row(y) != 0).count()
}

/// The steps of the surface, apart from those down into its deepest well.
fn jaggedness(field: &Field) -> u32 {
    let mut columns = heights(Board::of(field)).to_vec();
    columns.remove((0..WIDTH).min_by_key(|&x| columns[x]).unwrap_or(0));
    columns.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
}

/// What anyone can see to be worse about the board that a player left than about ours.
pub fn flaw(theirs: &Field, ours: &Field, theme: Theme) -> Option<Flaw> {
    let steps_allowed = if theme == Theme::Flat { 3 } else { 8 };
    let flaws = [
        (spoilt_rows(theirs) > spoilt_rows(ours), Flaw::Holes),
        (jaggedness(theirs) > jaggedness(ours) + steps_allowed, Flaw::Rough),
        (theirs.stack_height() > ours.stack_height() + 4, Flaw::High),
    ];
    flaws.into_iter().find_map(|(is_so, flaw)| is_so.then_some(flaw))
}
