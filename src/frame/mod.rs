//! The packed buffer that a front end draws from, and events as numbers. `www/engine/` is their reader.

mod slots;

use crate::game::{Event, Lock, Panel, Table};
use crate::replay::Session;
use crate::rules::{HEIGHT, WIDTH};

pub const CELLS: usize = WIDTH * HEIGHT;
pub const FALLING: u8 = 0x10;
pub const GHOST: u8 = 0x20;

const SLOT_BYTES: usize = 8;
pub const FRAME_BYTES: usize = CELLS + slots::COUNT * SLOT_BYTES;

/// Writes the cells, then the slots as little-endian doubles. The bytes depend only on the game's state.
pub fn pack(session: &Session, buffer: &mut [u8; FRAME_BYTES]) {
    let panel = session.game().panel();
    let (cells, rest) = buffer.split_at_mut(CELLS);
    pack_cells(session.game().table(), &panel, cells);
    let values = slots::values(session, &panel, revision(cells, &panel));
    for (slot, &number) in rest.as_chunks_mut::<SLOT_BYTES>().0.iter_mut().zip(&values) {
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

/// A hash rather than a counter, so that it doesn't depend on how often the game was drawn. It has 30
/// bits, which JavaScript engines hold without allocating.
fn revision(cells: &[u8], panel: &Panel) -> u32 {
    let mix = |hash: u32, value: u32| (hash ^ value).wrapping_mul(0x9e37_79b1).rotate_left(13);
    let hash =
        cells.iter().fold(1 + u32::from(panel.hold_used) * 0x100, |hash, &cell| mix(hash, cell.into()));
    let pieces = panel.next.iter().chain([&panel.hold]);
    pieces.fold(hash, |hash, &piece| mix(hash, (slots::kind_of(piece) << 16 | slots::shape_of(piece)) as u32))
        >> 2
}

/// The first number of a packed event.
#[derive(Clone, Copy, Debug)]
pub enum EventType {
    Move,
    Turn,
    Hold,
    SoftDrop,
    LevelUp,
    End,
    HardDrop,
    Lock,
    Clear,
    Garbage,
    Fault,
}

impl EventType {
    pub const ALL: [EventType; 11] = {
        use EventType::*;
        [Move, Turn, Hold, SoftDrop, LevelUp, End, HardDrop, Lock, Clear, Garbage, Fault]
    };
}

/// An event's type, then its piece's kind, its rows, what it earned, and its four cells. A fault has
/// the keys used and the better path instead.
pub fn pack_event(event: Event) -> [f64; 18] {
    let mut slots = [0.0; 18];
    let (code, lock) = match event {
        Event::Move => (EventType::Move, None),
        Event::Turn => (EventType::Turn, None),
        Event::Hold => (EventType::Hold, None),
        Event::SoftDrop => (EventType::SoftDrop, None),
        Event::LevelUp => (EventType::LevelUp, None),
        Event::End => (EventType::End, None),
        Event::HardDrop { piece, rows } => {
            (EventType::HardDrop, Some(Lock { piece, rows: rows.into(), award: Default::default() }))
        }
        Event::Lock(lock) => (EventType::Lock, Some(lock)),
        Event::Clear(lock) => (EventType::Clear, Some(lock)),
        Event::Garbage => (EventType::Garbage, None),
        Event::Fault { used, best } => {
            (slots[1], slots[2]) = (used.into(), best.digits().into());
            (EventType::Fault, None)
        }
    };
    slots[0] = (code as u8).into();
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
