//! From the attributes of a playable diagram to the options of its game.

use super::caption::{Caption, words_of};
use super::exercise::Exercise;
use super::stage::{self, Stage};
use super::{Page, decode};
use crate::error::decimal;
use crate::options::{Goal, Hold, MAX_QUEUE, Options, Value};
use crate::rules::{EMPTY, Field, Kind};
use crate::{Code, Error};

/// As typed. A blank one is absent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attributes<'a> {
    pub fumen: &'a str,
    pub board: &'a str,
    pub queue: &'a str,
    pub hold: &'a str,
    pub goal: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub board: Option<Field>,
    pub queue: Vec<Kind>,
    pub hold: Hold,
    pub goal: Option<Goal>,
    pub target: Option<Field>,
    /// For stepping through, so their comments have no quiz notation.
    pub pages: Vec<Page>,
}

impl Diagram {
    pub fn read(attributes: Attributes) -> Result<Diagram, Error> {
        Ok(Exercise::read(attributes, 0)?.diagram)
    }
}

fn is_given(text: &str) -> bool {
    !text.trim().is_empty()
}

fn cells_in(field: &Field) -> usize {
    field.rows().as_flattened().iter().filter(|&&cell| cell != EMPTY).count()
}

fn has_full_rows(field: &Field) -> bool {
    field.clone().clear_full_rows() != 0
}

/// What the attributes say, before anything is worked out.
struct Source<'a> {
    board: Option<Field>,
    /// From the page shown. Without a fumen, the board is a page.
    pages: &'a [Page],
    /// The board of the fumen's first page, if another is shown.
    before: Option<&'a Field>,
    has_typed_queue: bool,
}

impl Exercise {
    /// A diagram from this page on, counted from 0.
    pub fn read(attributes: Attributes, page: usize) -> Result<Exercise, Error> {
        let Attributes { fumen, board, queue, hold, goal } = attributes;
        let is_by_piece = goal.trim().eq_ignore_ascii_case("build");
        let mut typed = Options::default();
        for (name, text) in [("board", board), ("queue", queue), ("hold", hold), ("goal", goal)] {
            let flag = [false, true]
                .into_iter()
                .zip(["false", "true"])
                .find(|(_, word)| name == "hold" && text.trim().eq_ignore_ascii_case(word));
            if is_given(text) && !(name == "goal" && is_by_piece) {
                typed.set(name, flag.map_or(Value::Text(text), |(flag, _)| Value::Flag(flag)))?;
            }
        }
        let pages = if is_given(fumen) { decode(fumen)? } else { Vec::new() };
        if page >= pages.len().max(1) {
            let last = decimal(pages.len().max(1) as u32);
            return Err(Code::NotInRange.with(&["page", "1", &last]));
        }
        let board = is_given(board).then_some(typed.board);
        let alone = Vec::from_iter(board.clone().map(|board| Page { board, ..Page::default() }));
        let source = Source {
            board: board.clone().filter(|_| !pages.is_empty()),
            pages: if pages.is_empty() { &alone } else { &pages[page..] },
            before: pages.first().filter(|_| page > 0).map(|first| &first.board),
            has_typed_queue: !typed.queue.is_empty(),
        };
        let quiz = Caption::read(source.pages.first().map_or("", |page| &page.comment));
        let diagram = Diagram {
            board: board.or(source.pages.first().map(|page| page.board.clone())),
            queue: if source.has_typed_queue { typed.queue } else { quiz.queue },
            hold: if is_given(hold) { typed.hold } else { quiz.hold.map_or(Hold::Empty, Hold::Piece) },
            goal: typed.goal,
            target: None,
            pages: words_of(&pages)
                .iter()
                .zip(&pages)
                .map(|(&words, page)| Page { comment: words.into(), ..page.clone() })
                .collect(),
        };
        let mut exercise = Exercise { diagram, stages: Vec::new(), is_by_piece };
        match exercise.diagram.goal {
            Some(Goal::Match) => exercise.set_match(&source)?,
            None if is_by_piece => exercise.set_build(&source)?,
            _ if pages.is_empty() => {}
            _ => exercise.set_position(&source),
        }
        if exercise.diagram.goal.is_some() && exercise.diagram.queue.len() > MAX_QUEUE {
            return Err(Code::FumenTooManyPieces.with(&["fumen", "1000"]));
        }
        exercise.diagram.queue.truncate(MAX_QUEUE);
        Ok(exercise)
    }

    /// A page with full rows is a finished picture, and not a position: play starts before it.
    fn set_position(&mut self, source: &Source) {
        let (page, diagram) = (&source.pages[0], &mut self.diagram);
        let pieces: Vec<Kind> = stage::steps(source.pages).map(|(_, piece)| piece.kind).collect();
        if source.board.is_some() || page.piece.is_some() || !has_full_rows(&page.board) {
            diagram.queue.extend(if diagram.queue.is_empty() { pieces } else { Vec::new() });
            return;
        }
        let stages = stage::plan(source.pages);
        diagram.board = Some(stages[0].start.clone());
        if diagram.queue.is_empty()
            && diagram.goal.is_none()
            && pieces.is_empty()
            && !stages[0].order.is_empty()
        {
            self.is_by_piece = true;
            self.aim_at(stages, source);
        } else if diagram.queue.is_empty() {
            diagram.queue = order_of(&stages);
        }
    }

    /// Where there are no pieces to build, or the queue is for others, it is a position to play on from.
    fn set_build(&mut self, source: &Source) -> Result<(), Error> {
        let Diagram { queue, hold, .. } = &self.diagram;
        let mut given = queue.clone();
        given.extend(held(*hold));
        let count = |kinds: &[Kind], kind| kinds.iter().filter(|&&each| each == kind).count();
        let is_supplied = |stages: &Vec<Stage>| {
            let order = order_of(stages);
            let is_quiz_of_steps = !source.has_typed_queue && stage::steps(source.pages).next().is_some();
            queue.is_empty()
                || is_quiz_of_steps
                || order.iter().all(|&kind| count(&order, kind) <= count(&given, kind))
        };
        match stage::playable_plan(source.pages).filter(is_supplied) {
            Some(stages) => self.aim_at(stages, source),
            None if source.pages.is_empty() => return Err(nothing_to_build()),
            None if queue.is_empty() && stage::shows_pieces(source.pages) => return Err(no_order()),
            None => self.set_position(source),
        }
        Ok(())
    }

    fn set_match(&mut self, source: &Source) -> Result<(), Error> {
        let (Some(start), Some(last)) = (self.diagram.board.clone(), source.pages.last()) else {
            return Err(nothing_to_build());
        };
        let mut stages = stage::plan(source.pages);
        let steps = stage::steps(source.pages).count();
        let given = self.diagram.queue.len() + usize::from(held(self.diagram.hold).is_some());
        let is_pair = source.board.is_some() || source.pages.len() > 1 || source.before.is_some();
        // The first page may be the "before" of the last, and not an alternative to it.
        if is_pair && last.piece.is_none() && (steps == 0 || given > steps) {
            let shown = if source.before.is_some() && steps == 0 { &source.pages[0] } else { last };
            let start = source.board.as_ref().or(source.before.filter(|_| steps == 0)).unwrap_or(&start);
            let pair = Stage::between(start.clone(), shown.board.clone());
            let is_changed = given > 0 && !has_full_rows(start) && cells_in(start) != cells_in(&pair.picture);
            let is_painted_on =
                steps == 0 || !stages.last().is_some_and(|stage| stage.ends_as(&pair.picture));
            if is_painted_on && (source.board.is_some() || is_changed || !pair.order.is_empty()) {
                stages = vec![pair];
            }
        }
        if source.board.is_some() {
            stages[0].start = start;
        }
        if stages[0].order.is_empty() && stages[0].start == stages[0].picture {
            return Err(nothing_to_build());
        }
        if stages[0].order.is_empty() && self.diagram.queue.is_empty() {
            return Err(no_order());
        }
        self.aim_at(stages, source);
        Ok(())
    }

    fn aim_at(&mut self, stages: Vec<Stage>, source: &Source) {
        let (diagram, order) = (&mut self.diagram, order_of(&stages));
        let has_steps = stage::steps(source.pages).next().is_some();
        // A quiz may cover only the first of the pages.
        let falls_short =
            has_steps && !source.has_typed_queue && !supplies(diagram.hold, &diagram.queue, &order);
        if diagram.queue.is_empty() || falls_short {
            diagram.queue = order;
        }
        diagram.goal = Some(Goal::Match);
        diagram.board = stages.first().map(|stage| stage.start.clone());
        diagram.target = stages.last().map(|stage| {
            let page = &source.pages[stage.last_page];
            let mut after = page.board.clone();
            page.piece.into_iter().for_each(|piece| after.place(piece));
            if page.piece.is_some() && stage.ends_as(&after) { after } else { stage.picture.clone() }
        });
        self.stages = stages;
    }
}

fn order_of(stages: &[Stage]) -> Vec<Kind> {
    stages.iter().flat_map(|stage| &stage.order).copied().collect()
}

fn held(hold: Hold) -> Option<Kind> {
    if let Hold::Piece(kind) = hold { Some(kind) } else { None }
}

/// Whether the pieces can be played in this order, with hold.
fn supplies(hold: Hold, queue: &[Kind], order: &[Kind]) -> bool {
    let (mut hold, mut queue) = (held(hold), queue.iter().copied());
    order.iter().all(|&kind| {
        let current = queue.next();
        current == Some(kind) || std::mem::replace(&mut hold, current).or_else(|| queue.next()) == Some(kind)
    })
}

fn nothing_to_build() -> Error {
    Code::NothingToBuild.with(&["goal"])
}

fn no_order() -> Error {
    Code::NoOrder.with(&["queue"])
}
