//! The options and seed at the start of a replay. They are read through the same checks as any others.

use crate::codec::{Bits, Reader};
use crate::options::{Edit, Goal, Handling, Hold, Length, MAX_QUEUE, Mode, Options, SoftDrop, Value};
use crate::rules::srs::Kicks;
use crate::rules::{EMPTY, Field, GARBAGE, HEIGHT, Kind, Rules, WIDTH};

const CELL_BITS: u32 = 4;
const KIND_BITS: u32 = 3;
/// The mode and the goal share one number, with the mode in this many low bits.
const MODE_BITS: u32 = 4;
/// Added to that number when the day of a daily sprint follows it.
const DAILY: u32 = 1 << 7;
/// Format 2 has the rules above those bits, and initial hold and rotation above safe lock's.
const RULES_SHIFT: u32 = 8;
const INITIAL_SHIFT: u32 = 9;

pub fn write(bits: &mut Bits, options: &Options, seed: u32) {
    bits.fixed(seed.into(), u32::BITS);
    bits.flag(options.seed.is_some());
    bits.flag(options.kicks == Kicks::SrsPlus);
    write_hold(bits, options.hold);
    let lines = if let Length::Lines(lines) = options.length() { lines } else { 0 };
    let lock_delay = options.lock_delay().unwrap_or(0);
    for number in [lines, options.start_level().max(options.gravity()), lock_delay, options.previews.into()] {
        bits.number(number.into());
    }
    write_handling(bits, &options.handling);

    write_board(bits, &options.board);
    write_queue(bits, &options.queue);
    let (goal, goal_lines) = options.goal().map_or((0, 0), Goal::numbers);
    let rules = (options.rules() as u32) << RULES_SHIFT;
    bits.number(
        (rules | options.daily().map_or(0, |_| DAILY) | goal << MODE_BITS | options.mode as u32).into(),
    );
    if let Some(day) = options.daily() {
        bits.number(day.into());
    }
    if goal > 0 {
        bits.number(goal_lines.into());
        write_board(bits, options.target.as_ref().unwrap_or(&Field::default()));
    }
}

pub fn read(reader: &mut Reader) -> Option<(Options, u32)> {
    let mut options = Options::default();
    let seed = reader.fixed(u32::BITS)? as u32;
    options.seed = reader.flag()?.then_some(seed);
    options.kicks = if reader.flag()? { Kicks::SrsPlus } else { Kicks::Srs };
    options.hold = read_hold(reader)?;
    let mut level = 0;
    for name in ["lines", "level", "lockDelay", "previews"] {
        match (name, reader.small_number()?) {
            ("level", number) => level = number,
            ("lockDelay", 0) => {}
            ("lines", 0) => options.set(name, Value::Infinity).ok()?,
            (_, number) => options.set(name, Value::Whole(number)).ok()?,
        }
    }
    options.handling = read_handling(reader)?;

    options.board = read_board(reader)?;
    options.queue = read_queue(reader)?;
    let number = reader.small_number()?;
    let goal_and_mode = number % (1 << RULES_SHIFT);
    options.rules = *Rules::ALL.get((number >> RULES_SHIFT) as usize)?;
    options.set("level", Value::Whole(level)).ok()?;
    if goal_and_mode & DAILY != 0 {
        options.set("daily", Value::Whole(reader.small_number()?)).ok()?;
    }
    if let goal @ 1.. = (goal_and_mode & !DAILY) >> MODE_BITS {
        options.goal = Some(Goal::from_numbers(goal, reader.small_number()?)?);
        options.target = Some(read_board(reader)?);
    }
    // Last, since setting the mode checks that the board suits it.
    let mode = Mode::ALL.get(goal_and_mode as usize % (1 << MODE_BITS))?;
    options.set("mode", Value::Text(mode.rules().name)).ok()?;
    options.read_level_as_gravity();
    options.check().ok()?;
    Some((options, seed))
}

pub fn write_edit(bits: &mut Bits, edit: &Edit) {
    bits.flag(edit.board.is_some());
    if let Some(board) = &edit.board {
        write_board(bits, board);
    }
    bits.flag(edit.queue.is_some());
    if let Some(queue) = &edit.queue {
        write_queue(bits, queue);
    }
    bits.flag(edit.hold.is_some());
    if let Some(hold) = edit.hold {
        write_hold(bits, hold);
    }
}

pub fn read_edit(reader: &mut Reader) -> Option<Edit> {
    Some(Edit {
        board: if reader.flag()? { Some(read_board(reader)?) } else { None },
        queue: if reader.flag()? { Some(read_queue(reader)?) } else { None },
        hold: if reader.flag()? { Some(read_hold(reader)?) } else { None },
    })
}

fn write_hold(bits: &mut Bits, hold: Hold) {
    bits.flag(hold != Hold::Off);
    bits.fixed(if let Hold::Piece(kind) = hold { kind as u64 } else { 0 }, KIND_BITS);
}

fn read_hold(reader: &mut Reader) -> Option<Hold> {
    Some(match (reader.flag()?, Kind::from_number(reader.fixed(KIND_BITS)? as u8)) {
        (false, _) => Hold::Off,
        (true, None) => Hold::Empty,
        (true, Some(kind)) => Hold::Piece(kind),
    })
}

fn write_board(bits: &mut Bits, board: &Field) {
    let height = board.stack_height();
    bits.number(height as u64);
    for row in board.rows().iter().take(height).rev() {
        for &cell in row {
            bits.fixed(cell.into(), CELL_BITS);
        }
    }
}

fn read_board(reader: &mut Reader) -> Option<Field> {
    let mut board = Field::default();
    for _ in 0..read_count(reader, HEIGHT)? {
        let mut row = [EMPTY; WIDTH];
        for cell in &mut row {
            *cell = Some(reader.fixed(CELL_BITS)? as u8).filter(|&cell| cell <= GARBAGE)?;
        }
        board.raise(row).then_some(())?;
    }
    Some(board)
}

pub fn write_queue(bits: &mut Bits, queue: &[Kind]) {
    bits.number(queue.len() as u64);
    for &kind in queue {
        bits.fixed(kind as u64, KIND_BITS);
    }
}

pub fn read_queue(reader: &mut Reader) -> Option<Vec<Kind>> {
    let mut queue = Vec::new();
    for _ in 0..read_count(reader, MAX_QUEUE)? {
        queue.push(Kind::from_number(reader.fixed(KIND_BITS)? as u8)?);
    }
    Some(queue)
}

fn read_count(reader: &mut Reader, most: usize) -> Option<u32> {
    reader.small_number().filter(|&count| count as usize <= most)
}

pub fn initials(handling: &Handling) -> u32 {
    u32::from(handling.initial_hold) | u32::from(handling.initial_rotation) << 1
}

pub fn write_handling(bits: &mut Bits, handling: &Handling) {
    let soft_drop = if let SoftDrop::Times(factor) = handling.soft_drop { factor } else { 0 };
    let last = handling.safe_lock | initials(handling) << INITIAL_SHIFT;
    for number in [handling.das, handling.arr, soft_drop, handling.das_cut, last] {
        bits.number(number.into());
    }
    bits.flag(handling.keep_charge);
}

pub fn read_handling(reader: &mut Reader) -> Option<Handling> {
    let mut handling = Handling::default();
    for name in ["das", "arr", "softDrop", "dasCut", "safeLock"] {
        let value = match (name, reader.small_number()?) {
            ("softDrop", 0) => Value::Infinity,
            ("safeLock", number) => {
                let initials = number >> INITIAL_SHIFT & 3;
                (handling.initial_hold, handling.initial_rotation) = (initials & 1 == 1, initials > 1);
                Value::Whole(number - (initials << INITIAL_SHIFT))
            }
            (_, number) => Value::Whole(number),
        };
        handling.set(name, value).ok()?;
    }
    handling.keep_charge = reader.flag()?;
    Some(handling)
}
