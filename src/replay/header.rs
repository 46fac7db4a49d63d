//! The options and seed at the start of a replay. They are read through the same checks as any others.

use crate::codec::{Bits, Reader};
use crate::options::{Handling, Hold, Length, MAX_QUEUE, Mode, Options, SoftDrop, Value};
use crate::rules::srs::Kicks;
use crate::rules::{EMPTY, GARBAGE, HEIGHT, Kind, WIDTH};

const CELL_BITS: u32 = 4;
const KIND_BITS: u32 = 3;

pub fn write(bits: &mut Bits, options: &Options, seed: u32) {
    bits.fixed(seed.into(), u32::BITS);
    bits.flag(options.seed.is_some());
    bits.flag(options.kicks == Kicks::SrsPlus);
    bits.flag(options.hold != Hold::Off);
    bits.fixed(if let Hold::Piece(kind) = options.hold { kind as u64 } else { 0 }, KIND_BITS);
    let lines = if let Length::Lines(lines) = options.length() { lines } else { 0 };
    let lock_delay = options.lock_delay().unwrap_or(0);
    for number in [lines, options.start_level(), lock_delay, options.previews.into()] {
        bits.number(number.into());
    }
    write_handling(bits, &options.handling);

    let height = options.board.stack_height();
    bits.number(height as u64);
    for row in options.board.rows().iter().take(height).rev() {
        for &cell in row {
            bits.fixed(cell.into(), CELL_BITS);
        }
    }
    bits.number(options.queue.len() as u64);
    for &kind in &options.queue {
        bits.fixed(kind as u64, KIND_BITS);
    }
    bits.number(options.mode as u64);
}

pub fn read(reader: &mut Reader) -> Option<(Options, u32)> {
    let mut options = Options::default();
    let seed = reader.fixed(u32::BITS)? as u32;
    options.seed = reader.flag()?.then_some(seed);
    options.kicks = if reader.flag()? { Kicks::SrsPlus } else { Kicks::Srs };
    options.hold = match (reader.flag()?, Kind::from_number(reader.fixed(KIND_BITS)? as u8)) {
        (false, _) => Hold::Off,
        (true, kind) => kind.map_or(Hold::Empty, Hold::Piece),
    };
    for name in ["lines", "level", "lockDelay", "previews"] {
        match (name, reader.small_number()?) {
            ("lockDelay", 0) => {}
            ("lines", 0) => options.set(name, Value::Infinity).ok()?,
            (_, number) => options.set(name, Value::Whole(number)).ok()?,
        }
    }
    options.handling = read_handling(reader)?;

    for _ in 0..read_count(reader, HEIGHT)? {
        let mut row = [EMPTY; WIDTH];
        for cell in &mut row {
            *cell = Some(reader.fixed(CELL_BITS)? as u8).filter(|&cell| cell <= GARBAGE)?;
        }
        options.board.raise(row).then_some(())?;
    }
    for _ in 0..read_count(reader, MAX_QUEUE)? {
        options.queue.push(Kind::from_number(reader.fixed(KIND_BITS)? as u8)?);
    }
    // Last, since setting the mode checks that the board suits it.
    let mode = Mode::ALL.get(reader.small_number()? as usize)?;
    options.set("mode", Value::Text(mode.rules().name)).ok()?;
    Some((options, seed))
}

fn read_count(reader: &mut Reader, most: usize) -> Option<u32> {
    reader.small_number().filter(|&count| count as usize <= most)
}

pub fn write_handling(bits: &mut Bits, handling: &Handling) {
    let soft_drop = if let SoftDrop::Times(factor) = handling.soft_drop { factor } else { 0 };
    for number in [handling.das, handling.arr, soft_drop, handling.das_cut, handling.safe_lock] {
        bits.number(number.into());
    }
    bits.flag(handling.keep_charge);
}

pub fn read_handling(reader: &mut Reader) -> Option<Handling> {
    let mut handling = Handling::default();
    for name in ["das", "arr", "softDrop", "dasCut", "safeLock"] {
        let value = match (name, reader.small_number()?) {
            ("softDrop", 0) => Value::Infinity,
            (_, number) => Value::Whole(number),
        };
        handling.set(name, value).ok()?;
    }
    handling.keep_charge = reader.flag()?;
    Some(handling)
}
