//! The ways to fill a shape with a pattern's pieces, ranked by how many queues build each, and then by its chance to clear.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashMap;

use super::cover::{Cover, Part, cells_where, fill, parts_in};
use super::{MAX_LINES, Problem, Terms, Watch, too_large};
use crate::analysis::board::Board;
use crate::analysis::pattern::Pattern;
use crate::error::decimal;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, Kind, WIDTH};
use crate::{Code, Error};

const MOST_WAYS: usize = 20_000;
/// A clear that takes more pieces than this is too slow to count for every way.
const LONGEST_CLEAR: usize = 7;
const USUAL_LINES: usize = 4;

pub struct Shape<'a> {
    /// Grey cells are there already, and coloured ones are to be filled.
    pub board: &'a Field,
    /// Cells of this colour may be filled, or not.
    pub margin: Option<Kind>,
    pub pattern: &'a Pattern,
    /// The pieces that follow, as a pattern's text. A piece that every queue leaves in hold comes before them.
    pub then: &'a str,
    pub terms: Terms,
}

pub struct Way {
    pub picture: Field,
    pub covered: usize,
    /// The queues that then clear, of how many, and in how many lines. None if no short clear can follow.
    pub clear: Option<[usize; 3]>,
}

fn picture_of(grey: Board, parts: &[Part]) -> Field {
    let (mut picture, whole) = (Field::default(), parts.iter().fold(grey, |all, part| all | part.cells));
    for y in (0..whole.height()).rev() {
        let cell = |x: usize| match parts.iter().find(|part| part.cells.row(y) >> x & 1 == 1) {
            Some(part) => part.placement.kind as Cell,
            None => [EMPTY, GARBAGE][grey.row(y) >> x & 1],
        };
        _ = picture.raise(std::array::from_fn(cell));
    }
    picture
}

impl Shape<'_> {
    fn clear_after(
        &self,
        board: Board,
        held: Option<Kind>,
        watch: &mut dyn Watch,
    ) -> Result<Option<[usize; 3]>, Error> {
        let open = |lines: usize| lines * WIDTH - board.count() as usize;
        let lines = (board.height().max(USUAL_LINES)..=MAX_LINES)
            .find(|&lines| open(lines) > 0 && open(lines) % 4 == 0);
        let Some(lines) = lines.filter(|&lines| open(lines) / 4 <= LONGEST_CLEAR) else { return Ok(None) };
        let pattern = Pattern::read(self.then)?.after(held);
        let report = Problem::new(&board.field(), Some(lines), pattern, self.terms)?.chance(watch)?;
        Ok(Some([report.solved(), report.total(), lines]))
    }

    /// The best first, then how many queues build any of them, and how many there are. Ways that no queue builds are left out.
    pub fn ways(&self, watch: &mut dyn Watch) -> Result<(Vec<Way>, usize, usize), Error> {
        let (room, grey) = (Board::of(self.board), cells_where(self.board, |cell| cell == GARBAGE));
        let needed = room
            & !grey
            & !cells_where(self.board, |cell| Some(cell) == self.margin.map(|kind| kind as Cell));
        if needed.is_empty() {
            return Err(Code::NothingToBuild.with(&["set-up"]));
        } else if needed | grey == room && needed.count() % 4 != 0 {
            return Err(Code::NotWholePieces.with(&[
                "board",
                &decimal(needed.count()),
                &decimal(room.height() as u32),
            ]));
        }
        let fewest = needed.count().div_ceil(4) as usize;
        let cover = Cover::of(
            fewest.max(self.pattern.length().min((room & !grey).count() as usize / 4)),
            self.pattern,
            self.terms,
        )?;
        let (stock, mut tilings) = (cover.queues.stock().to_le_bytes(), Vec::new());
        let parts = Kind::ALL.map(|kind| parts_in(kind, room & !grey, room)).concat();
        let visit = &mut |parts: &[Part]| {
            tilings.extend((parts.len() <= cover.queues.length).then(|| parts.to_vec()));
            if tilings.len() > MOST_WAYS { Break(()) } else { Continue(()) }
        };
        if fill(needed, &parts, stock, &mut Vec::new(), watch, visit).is_break() {
            let too_many = Code::TooManySetUps.with(&["board", &decimal(MOST_WAYS as u32)]);
            return Err(if tilings.len() > MOST_WAYS { too_many } else { too_large() });
        }

        let mut tilings = Vec::from_iter(tilings.into_iter().map(|parts| (picture_of(grey, &parts), parts)));
        tilings.sort_by(|one, other| one.0.rows().cmp(other.0.rows()));
        let (mut ways, mut clears) = (Vec::new(), FxHashMap::default());
        let mut any = vec![false; cover.total()];
        for alike in tilings.chunk_by(|one, other| one.0 == other.0) {
            watch.step(0.5).continue_value().ok_or_else(too_large)?;
            let (mut marks, (picture, parts)) = (vec![false; cover.total()], &alike[0]);
            alike.iter().for_each(|(_, parts)| cover.mark(grey, parts, &mut marks));
            any.iter_mut().zip(&marks).for_each(|(any, mark)| *any |= mark);
            let covered = marks.into_iter().filter(|&mark| mark).count();
            let used = |kind: Kind| parts.iter().filter(|part| part.placement.kind == kind).count();
            let left = Vec::from_iter(
                Kind::ALL.into_iter().filter(|&kind| usize::from(stock[kind.index()]) > used(kind)),
            );
            let held = Some(&left[..])
                .filter(|left| self.terms.hold && left.len() == 1 && cover.queues.length == parts.len() + 1);
            let (board, held) = (Board::of(picture), held.map(|left| left[0]));
            let key = (board.0, held.map(Kind::index));
            if covered > 0 && !clears.contains_key(&key) {
                clears.insert(key, self.clear_after(board, held, watch)?);
            }
            ways.extend((covered > 0).then(|| Way {
                picture: picture.clone(),
                covered,
                clear: clears[&key],
            }));
        }
        let chance = |way: &Way| way.clear.map_or(0.0, |[solved, total, _]| solved as f64 / total as f64);
        ways.sort_by(|one, other| {
            other.covered.cmp(&one.covered).then(chance(other).total_cmp(&chance(one)))
        });
        Ok((ways, any.into_iter().filter(|&mark| mark).count(), cover.total()))
    }
}
