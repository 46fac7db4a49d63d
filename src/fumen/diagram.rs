//! From the attributes of a playable diagram to the options of its game.

use super::caption::{Quiz, without_quiz};
use super::{Page, decode, picture};
use crate::Error;
use crate::options::{Goal, Hold, MAX_QUEUE, Options, Value, read_queue};
use crate::rules::{Field, Kind};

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

fn is_given(text: &str) -> bool {
    !text.trim().is_empty()
}

impl Diagram {
    /// An error begins with the name of the attribute at fault.
    pub fn read(attributes: Attributes) -> Result<Diagram, Error> {
        let Attributes { fumen, board, queue, hold, goal } = attributes;
        let mut typed = Options::default();
        for (name, text) in [("board", board), ("queue", queue), ("hold", hold), ("goal", goal)] {
            let flag = [false, true]
                .into_iter()
                .zip(["false", "true"])
                .find(|(_, word)| name == "hold" && text.trim().eq_ignore_ascii_case(word));
            if is_given(text) {
                typed.set(name, flag.map_or(Value::Text(text), |(flag, _)| Value::Flag(flag)))?;
            }
        }
        let pages = if is_given(fumen) { decode(fumen)? } else { Vec::new() };
        let (fumen_hold, fumen_queue) = pieces_of(&pages);
        let mut diagram = Diagram {
            board: if is_given(board) {
                Some(typed.board)
            } else {
                pages.first().map(|page| page.board.clone())
            },
            queue: if typed.queue.is_empty() { fumen_queue } else { typed.queue },
            hold: if is_given(hold) { typed.hold } else { fumen_hold },
            goal: typed.goal,
            target: None,
            pages,
        };
        if diagram.goal == Some(Goal::Match) {
            diagram.set_target(is_given(board))?;
        }
        if diagram.goal.is_some() && diagram.queue.len() > MAX_QUEUE {
            return Err(Error::new(&["fumen has more than 1000 pieces, too many for a goal: give a queue"]));
        }
        diagram.queue.truncate(MAX_QUEUE);
        diagram.remove_quizzes();
        Ok(diagram)
    }

    fn set_target(&mut self, has_typed_board: bool) -> Result<(), Error> {
        let nothing_to_build =
            || Error::new(&["goal match needs a fumen or a board that shows pieces to place"]);
        let mut start = self.board.clone().ok_or_else(nothing_to_build)?;
        let mut target = self.pages.last().map_or(&start, |page| &page.board).clone();
        if let Some(piece) = self.pages.last().and_then(|page| page.piece) {
            target.place(piece);
        }
        if matches!((&self.pages[..], has_typed_board), ([], _) | ([Page { piece: None, .. }], false)) {
            start = picture::grey_cells(&target);
        }
        if start == target && self.pages.iter().all(|page| page.piece.is_none()) {
            return Err(nothing_to_build());
        }
        if self.queue.is_empty() {
            self.queue = picture::building_order(&start, &target).ok_or_else(|| {
                Error::new(&["queue is needed: no order of pieces was found that builds this picture"])
            })?;
        }
        (self.board, self.target) = (Some(start), Some(target));
        Ok(())
    }

    fn remove_quizzes(&mut self) {
        let mut before = String::new();
        for page in &mut self.pages {
            let words = without_quiz(&page.comment);
            // A quiz that is carried over loses the spaces in its words.
            if !before.chars().filter(|letter| !letter.is_whitespace()).eq(words.chars()) {
                before = words.to_owned();
            }
            page.comment = before.clone();
        }
    }
}

/// The first page's quiz or, failing that, the pieces that the pages place.
fn pieces_of(pages: &[Page]) -> (Hold, Vec<Kind>) {
    pages.first().and_then(|page| quiz_pieces(&page.comment)).unwrap_or_else(|| {
        let placed =
            pages.iter().enumerate().filter(|(index, page)| !page.is_unlocked || index + 1 == pages.len());
        (Hold::Empty, placed.filter_map(|(_, page)| Some(page.piece?.kind)).collect())
    })
}

fn quiz_pieces(comment: &str) -> Option<(Hold, Vec<Kind>)> {
    let mut quiz = Quiz::read(comment)?;
    quiz.refill();
    let mut queue = read_queue(quiz.rest.split(';').next()?).ok()?;
    queue.insert(0, Kind::from_letter(quiz.current?)?);
    Some((quiz.hold.and_then(Kind::from_letter).map_or(Hold::Empty, Hold::Piece), queue))
}
