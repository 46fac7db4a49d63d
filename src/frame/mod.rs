//! The packed buffer that a front end draws from, and events as numbers. `docs/engine.md` has the
//! layout, and `www/engine/` is its reader.

use crate::game::{Event, Lock, Panel, Table, Time};
use crate::options::{Goal, Hold, Length, Options, RuleSet};
use crate::replay::Session;
use crate::rules::srs::Kicks;
use crate::rules::{HEIGHT, Piece, WIDTH};

pub const CELLS: usize = WIDTH * HEIGHT;
pub const FALLING: u8 = 0x10;
pub const GHOST: u8 = 0x20;

const PREVIEW_SLOTS: usize = 13;
const STATUS_SLOTS: usize = 22;
const PUZZLE_SLOTS: usize = 4;
const RACE_SLOTS: usize = 6;
const SLOT_BYTES: usize = 8;
pub const FRAME_BYTES: usize =
    CELLS + (PREVIEW_SLOTS + STATUS_SLOTS + PUZZLE_SLOTS + RACE_SLOTS) * SLOT_BYTES;

/// Writes the cells, then the slots as little-endian doubles. The bytes depend only on the game's state.
pub fn pack(session: &Session, buffer: &mut [u8; FRAME_BYTES]) {
    let (table, panel) = (session.game().table(), session.game().panel());
    let (cells, slots) = buffer.split_at_mut(CELLS);
    pack_cells(table, &panel, cells);
    let previews = previews(&panel);
    let revision = revision(cells, &previews, panel.hold_used);
    let status: [i64; STATUS_SLOTS] = [
        table.time as i64,
        table.score as i64,
        table.lines.into(),
        table.level.into(),
        table.pieces.into(),
        table.lines_left().map_or(-1, i64::from),
        kind_of(table.piece),
        panel.centre.0.into(),
        panel.centre.1.into(),
        panel.lock_left.into(),
        table.field.stack_height() as i64,
        panel.combo.into(),
        session.game().keys().bits().into(),
        revision.into(),
        table.end.map_or(0, |end| end as i64),
        panel.hold_enabled.into(),
        panel.hold_used.into(),
        (table.mode.rules().rule_set == RuleSet::Classic).into(),
        panel.back_to_back.into(),
        table.mode as i64,
        session.seed().into(),
        table.attack as i64,
    ];
    let (goal, goal_lines) = table.goal.map_or((0, 0), Goal::numbers);
    let puzzle: [i64; PUZZLE_SLOTS] =
        [session.game().can_undo().into(), session.game().can_redo().into(), goal.into(), goal_lines.into()];
    let until = |time: Option<Time>| time.map_or(-1, |time| time.saturating_sub(table.time) as i64);
    let race: [i64; RACE_SLOTS] = [
        table.keys.into(),
        table.faults.into(),
        until(table.rise_at()),
        until(table.time_limit),
        session.options().daily().map_or(-1, i64::from),
        table.incoming.waiting() as i64,
    ];
    for (slot, &number) in slots
        .as_chunks_mut::<SLOT_BYTES>()
        .0
        .iter_mut()
        .zip(status.iter().chain(&previews).chain(&puzzle).chain(&race))
    {
        *slot = (number as f64).to_le_bytes();
    }
}

fn pack_cells(table: &Table, panel: &Panel, cells: &mut [u8]) {
    cells.copy_from_slice(table.field.rows().as_flattened());
    // The falling piece goes last, to cover its ghost where they meet.
    for (piece, mark) in [(panel.ghost, GHOST), (table.piece, FALLING)] {
        let Some(piece) = piece else { continue };
        for (x, y) in piece.cells() {
            cells[y as usize * WIDTH + x as usize] = piece.kind as u8 | mark;
        }
    }
}

fn kind_of(piece: Option<Piece>) -> i64 {
    piece.map_or(0, |piece| piece.kind as i64)
}

/// The number of next pieces, then a kind and a shape for the hold and for each of them.
fn previews(panel: &Panel) -> [i64; PREVIEW_SLOTS] {
    let mut slots = [0; PREVIEW_SLOTS];
    let [count, pairs @ ..] = &mut slots;
    *count = panel.next.iter().flatten().count() as i64;
    for (pair, &piece) in pairs.as_chunks_mut().0.iter_mut().zip([&panel.hold].into_iter().chain(&panel.next))
    {
        *pair = [kind_of(piece), piece.map_or(0, |piece| piece.shape.mask().into())];
    }
    slots
}

/// A hash rather than a counter, so that it doesn't depend on how often the game was drawn. It has 30
/// bits, which JavaScript engines hold without allocating.
fn revision(cells: &[u8], previews: &[i64], hold_used: bool) -> u32 {
    let mix = |hash: u32, value: u32| (hash ^ value).wrapping_mul(0x9e37_79b1).rotate_left(13);
    let hash = cells.iter().fold(1 + u32::from(hold_used) * 0x100, |hash, &cell| mix(hash, cell.into()));
    previews.iter().fold(hash, |hash, &slot| mix(hash, slot as u32)) >> 2
}

/// An event's type, then its piece's kind, its rows, what it earned, and its four cells. A fault has
/// the keys used and the better path instead.
pub fn pack_event(event: Event) -> [f64; 18] {
    let mut slots = [0.0; 18];
    let (code, lock) = match event {
        Event::Move => (0, None),
        Event::Turn => (1, None),
        Event::Hold => (2, None),
        Event::SoftDrop => (3, None),
        Event::LevelUp => (4, None),
        Event::End => (5, None),
        Event::HardDrop { piece, rows } => {
            (6, Some(Lock { piece, rows: rows.into(), award: Default::default() }))
        }
        Event::Lock(lock) => (7, Some(lock)),
        Event::Clear(lock) => (8, Some(lock)),
        Event::Garbage => (9, None),
        Event::Fault { used, best } => {
            (slots[1], slots[2]) = (used.into(), best.digits().into());
            (10, None)
        }
    };
    slots[0] = code.into();
    if let Some(Lock { piece, rows, award }) = lock {
        let numbers = [
            piece.kind as u64,
            rows,
            award.lines.into(),
            award.spin as u64,
            award.back_to_back.into(),
            award.combo.into(),
            award.perfect_clear.into(),
            award.attack.into(),
            award.points,
        ];
        for (slot, &number) in slots[1..].iter_mut().zip(&numbers) {
            *slot = number as f64;
        }
        for (pair, &(x, y)) in slots[10..].as_chunks_mut().0.iter_mut().zip(&piece.cells()) {
            *pair = [x.into(), y.into()];
        }
    }
    slots
}

/// Lines (0 if endless), level, lock delay (0 if none), previews, SRS+ and hold (-1 if off), then the cells
/// of the board and of the target, then the queue.
pub fn pack_options(options: &Options) -> Vec<f64> {
    let lines = if let Length::Lines(lines) = options.length() { lines } else { 0 };
    let mut numbers = vec![
        lines.into(),
        options.start_level().into(),
        options.lock_delay().unwrap_or(0).into(),
        options.previews.into(),
        (options.kicks == Kicks::SrsPlus).into(),
        match options.hold {
            Hold::Off => -1.0,
            Hold::Empty => 0.0,
            Hold::Piece(kind) => (kind as u8).into(),
        },
    ];
    for field in [&options.board, &options.target.clone().unwrap_or_default()] {
        for &cell in field.rows().as_flattened() {
            numbers.push(cell.into());
        }
    }
    for &kind in &options.queue {
        numbers.push((kind as u8).into());
    }
    numbers
}
