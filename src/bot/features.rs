//! What the network is told of a state: a few dozen facts, each the index of one row of its weights.

use super::Bag;
use super::state::State;
use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::Board;
use crate::rules::{HEIGHT, Kind, WIDTH};

const FULL: usize = FULL_ROW as usize;

// Where each family of facts starts. Changing any of them means training afresh.
const ROW: usize = 0;
const BURIED_ROW: usize = ROW + 1024;
const ROOF: usize = BURIED_ROW + 3 * 3 * 8;
const FLAT_SLOT: usize = ROOF + 4 * 3 * 5 * 5;
const UPRIGHT_SLOT: usize = FLAT_SLOT + 3 * 4 * 4 * 2;
const SLOPES: usize = UPRIGHT_SLOT + 8 * 3 * 2 * 2;
const COLUMN: usize = SLOPES + 8 * 81;
const WELL: usize = COLUMN + WIDTH * 22;
const MIDDLE: usize = WELL + WIDTH * 12;
const NEARLY_CLEAR: usize = MIDDLE + 2 * 26;
const SPARE: usize = NEARLY_CLEAR + 5 * 20;
const CHAIN: usize = SPARE + 8;
const WAITING: usize = CHAIN + 2 * 14;
const RISEN: usize = WAITING + 13;
const NEXT: usize = RISEN + 9;
const UNTIL_T: usize = NEXT + 8;
const UNTIL_I: usize = UNTIL_T + 18;
const OPPONENT: usize = UNTIL_I + 18;
const SHAFT: usize = OPPONENT + 2;
pub const COUNT: usize = SHAFT + MOST_SHAFTS * 6 * 8;

const MOST_SHAFTS: usize = 3;

/// Roofs deeper than these count only as buried rows.
const MOST_ROOFS: usize = 4;

const FILLED: [u8; 1024] = {
    let mut counts = [0; 1024];
    let mut row = 0;
    while row < 1024 {
        counts[row] = row.count_ones() as u8;
        row += 1;
    }
    counts
};

fn filled(row: usize) -> usize {
    FILLED[row & FULL].into()
}

/// Room enough for any board that can still be played on.
pub struct Facts {
    list: [u16; 128],
    count: u8,
}

impl Default for Facts {
    fn default() -> Facts {
        Facts { list: [0; 128], count: 0 }
    }
}

impl Facts {
    #[inline(always)]
    pub fn note(&mut self, fact: usize) {
        self.list[usize::from(self.count % 128)] = fact as u16;
        self.count = self.count.wrapping_add(1);
    }

    pub fn all(&self) -> &[u16] {
        &self.list[..usize::from(self.count % 128)]
    }
}

/// The facts about what is to come, which all states at one depth share.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    facts: [usize; 4],
    has_opponent: bool,
}

impl Outlook {
    pub fn new(seen: &[Kind], bag: Bag, has_opponent: bool) -> Outlook {
        let until = |kind| match seen.iter().position(|&other| other == kind) {
            Some(place) => place.min(5),
            None if bag.contains(kind) => 6 + (seen.len() + bag.size() / 2).min(11),
            None => 6 + (seen.len() + bag.size() + 3).min(11),
        };
        let next = seen.first().map_or(0, |&kind| kind as usize);
        let facts = [
            NEXT + next,
            UNTIL_T + until(Kind::T),
            UNTIL_I + until(Kind::I),
            OPPONENT + usize::from(has_opponent),
        ];
        Outlook { facts, has_opponent }
    }
}

/// A board's rows and column heights.
pub struct Profile {
    /// With room to look a few rows above the stack.
    pub rows: [u16; HEIGHT + 8],
    pub heights: [u8; 16],
    pub height: usize,
}

impl Profile {
    #[inline]
    pub fn of(board: &Board) -> Profile {
        let mut profile = Profile { rows: [0; HEIGHT + 8], heights: [0; 16], height: board.height() };
        for (rows, word) in profile.rows.chunks_exact_mut(6).zip(board.0).take(profile.height.div_ceil(6)) {
            for (index, row) in rows.iter_mut().enumerate() {
                *row = (word >> (index * WIDTH) & FULL_ROW) as u16;
            }
        }
        // Each row's shadow adds one to the height of every column that it covers, eight bits a column.
        const SPREAD: [u64; 32] = {
            let mut lanes = [0; 32];
            let mut index = 0;
            while index < 32 * 5 {
                lanes[index / 5] |= (((index / 5) >> (index % 5)) as u64 & 1) << (index % 5 * 8);
                index += 1;
            }
            lanes
        };
        let (mut shadow, mut left, mut right) = (0, 0, 0);
        for &row in profile.rows[..profile.height].iter().rev() {
            shadow |= usize::from(row);
            left += SPREAD[shadow & 31];
            right += SPREAD[shadow >> 5 & 31];
        }
        profile.heights = (u128::from(left) | u128::from(right) << 40).to_le_bytes();
        profile
    }

    fn row(&self, y: usize) -> usize {
        self.rows[y].into()
    }

    /// The walls are higher than anything.
    pub fn height_of(&self, x: usize) -> i32 {
        if x < WIDTH { self.heights[x].into() } else { 99 }
    }
}

#[inline]
pub fn describe(state: &State, outlook: &Outlook, facts: &mut Facts) {
    let profile = Profile::of(&state.board);
    let cells = describe_rows(&profile, facts);
    describe_shafts(&profile, facts);
    describe_surface(&profile, state, outlook, facts);
    if profile.height <= 4 && state.risen == 0 {
        facts.note(NEARLY_CLEAR + profile.height * 20 + (cells / 2).min(19));
    }
    facts.note(SPARE + state.spare.map_or(0, |kind| kind as usize));
    facts.note(
        CHAIN
            + usize::from(state.chain.is_back_to_back_ready()) * 14
            + state.chain.clears_in_a_row().min(13) as usize,
    );
    if state.waiting | state.risen != 0 {
        facts.note(WAITING + usize::from(state.waiting).min(12));
        facts.note(RISEN + usize::from(state.risen).min(8));
    }
    outlook.facts.into_iter().for_each(|fact| facts.note(fact));
}

/// Returns the number of filled cells.
#[inline]
fn describe_rows(profile: &Profile, facts: &mut Facts) -> usize {
    let (mut shadow, mut cells, mut roofs) = (0, 0, 0);
    for y in (0..profile.height.min(HEIGHT)).rev() {
        let (row, above) = (profile.row(y), profile.row(y + 1));
        facts.note(ROW + (row & FULL));
        cells += filled(row);
        let buried = shadow & !row;
        if buried != 0 {
            let (left, right) = (buried.trailing_zeros() as usize, buried.ilog2() as usize);
            let depth = profile.height_of(left).max(profile.height_of(right)) as usize - y - 2;
            facts.note(
                BURIED_ROW
                    + (filled(buried).min(3) - 1) * 24
                    + filled(!(row | shadow)).min(2) * 8
                    + depth.min(7),
            );
            let mut under_roof = above & !row;
            while under_roof != 0 && roofs < MOST_ROOFS {
                facts.note(ROOF + roof(profile, under_roof.trailing_zeros() as usize, y));
                under_roof &= under_roof - 1;
                roofs += 1;
            }
            if y > 0 && roofs < MOST_ROOFS {
                describe_upright_slots(profile, y, facts);
            }
        }
        // A gap one cell wide, open to the sky, with room for a flat T over it.
        let mut slots = row << 1 & row >> 1 & !(row | shadow | above << 1 | above >> 1) & FULL;
        while slots != 0 {
            facts.note(FLAT_SLOT + flat_slot(profile, slots.trailing_zeros() as usize, y, shadow));
            slots &= slots - 1;
        }
        shadow |= row;
    }
    cells
}

/// From the top, each run of rows that lack the same one cell: how deep it is, and how much lies over it.
#[inline]
fn describe_shafts(profile: &Profile, facts: &mut Facts) {
    let mut y = profile.height.min(HEIGHT);
    for order in 0..MOST_SHAFTS {
        let Some(top) = (0..y).rfind(|&y| filled(profile.row(y)) == WIDTH - 1) else { return };
        let depth = (0..=top).rev().take_while(|&y| profile.row(y) == profile.row(top)).count();
        let cover = profile.height_of(profile.row(top).trailing_ones() as usize) - top as i32 - 1;
        facts.note(SHAFT + (order * 6 + depth.min(6) - 1) * 8 + cover.clamp(0, 7) as usize);
        y = top + 1 - depth;
    }
}

/// How thick the roof over an empty cell is, how deep the gap, and how it opens to either side.
fn roof(profile: &Profile, x: usize, y: usize) -> usize {
    let is_empty = |down: usize| y >= down && profile.row(y - down) >> x & 1 == 0;
    let depth = usize::from(is_empty(1)) + usize::from(is_empty(1) && is_empty(2));
    let thickness = (profile.height_of(x) - y as i32 - 2).min(3) as usize;
    let side = |x| ((profile.height_of(x) - y as i32).clamp(-1, 3) + 1) as usize;
    ((thickness * 3 + depth) * 5 + side(x.wrapping_sub(1))) * 5 + side(x + 1)
}

/// Whether the slot has its roof and a way in, and how much its two rows still lack.
fn flat_slot(profile: &Profile, x: usize, y: usize, shadow: usize) -> usize {
    let (lower, upper) = (profile.row(y), profile.row(y + 1));
    let sides = 0b101 << (x - 1);
    let roof = match (filled(profile.row(y + 2) & sides), filled(shadow & sides)) {
        (0, 0) => 0,
        (1, 1) => 1,
        _ => 2,
    };
    let is_spoilt = shadow & !(lower & upper) & !(0b111 << (x - 1)) != 0;
    ((roof * 4 + (7 - filled(upper)).min(3)) * 4 + (9 - filled(lower)).min(3)) * 2 + usize::from(is_spoilt)
}

/// Notches that a T is kicked down into, pointing sideways, with its middle on row `y`.
fn describe_upright_slots(profile: &Profile, y: usize, facts: &mut Facts) {
    let [low, middle, high, over, top] = [0, 1, 2, 3, 4].map(|up| profile.row(y - 1 + up));
    let shaft = !(low | middle | high | over) & FULL;
    let nubs = high & !(middle | over | top);
    let backs = middle & high;
    let pointing_right = shaft & nubs >> 1 & (backs << 1 | 1);
    let pointing_left = shaft & nubs << 1 & (backs >> 1 | 1 << (WIDTH - 1));
    for (slots, is_right) in [(pointing_right, true), (pointing_left, false)] {
        if slots == 0 {
            continue;
        }
        let x = slots.trailing_zeros();
        let nub = if is_right { x + 1 } else { x - 1 };
        let lacking = [9 - filled(low), 8 - filled(middle), 9 - filled(high)];
        let ready = lacking.iter().fold(0, |bits, &cells| bits * 2 + usize::from(cells == 0));
        let total = (lacking.iter().sum::<usize>() / 3).min(2);
        facts.note(UPRIGHT_SLOT + ((ready * 3 + total) * 2 + (top >> x & 1)) * 2 + (low >> nub & 1));
    }
}

#[inline]
fn describe_surface(profile: &Profile, state: &State, outlook: &Outlook, facts: &mut Facts) {
    let height = |x: usize| usize::from(profile.heights[x]) + usize::from(state.risen);
    let slope = |x: usize| ((profile.height_of(x + 1) - profile.height_of(x)).clamp(-4, 4) + 4) as usize;
    let mut lowest = usize::MAX;
    for x in 0..WIDTH {
        facts.note(COLUMN + x * 22 + height(x).min(21));
        lowest = lowest.min(height(x) * 16 + x);
    }
    for x in 0..WIDTH - 2 {
        facts.note(SLOPES + x * 81 + slope(x) * 9 + slope(x + 1));
    }
    let well = lowest % 16;
    let depth =
        profile.height_of(well.wrapping_sub(1)).min(profile.height_of(well + 1)) - profile.height_of(well);
    facts.note(WELL + well * 12 + (depth as usize).min(11));
    let middle = (3..7).map(height).max().unwrap_or(0) + usize::from(state.waiting);
    facts.note(MIDDLE + usize::from(outlook.has_opponent) * 26 + middle.min(25));
}

/// A piece's number, or 0, as a mirror shows it.
pub fn mirrored_piece(number: usize) -> usize {
    [0, 1, 3, 2, 4, 7, 6, 5][number]
}

/// The same fact of the position's mirror image.
pub fn mirrored(fact: usize) -> usize {
    let across = |family: usize, size: usize, last: usize| family + (last - (fact - family) / size) * size;
    match fact {
        ROW..BURIED_ROW => usize::from((fact as u16).reverse_bits() >> (16 - WIDTH)),
        ROOF..FLAT_SLOT => {
            let sides = (fact - ROOF) % 25;
            fact - sides + sides % 5 * 5 + sides / 5
        }
        SLOPES..COLUMN => {
            let pair = (fact - SLOPES) % 81;
            across(SLOPES, 81, 7) + (8 - pair % 9) * 9 + 8 - pair / 9
        }
        COLUMN..WELL => across(COLUMN, 22, WIDTH - 1) + (fact - COLUMN) % 22,
        WELL..MIDDLE => across(WELL, 12, WIDTH - 1) + (fact - WELL) % 12,
        SPARE..CHAIN => SPARE + mirrored_piece(fact - SPARE),
        NEXT..UNTIL_T => NEXT + mirrored_piece(fact - NEXT),
        _ => fact,
    }
}

/// A rough first guess at what a fact is worth, in lines of attack. Self-play from nothing is slow to
/// stumble on T-spins, so training starts from these.
#[cfg(feature = "tools")]
pub fn hunch(fact: usize) -> f32 {
    let part = |family: usize, divisor: usize, range: usize| ((fact - family) / divisor % range) as f32;
    match fact {
        ROW..BURIED_ROW => 0.16 * filled(fact) as f32 - 0.12 * filled((fact ^ fact >> 1) & FULL >> 1) as f32,
        BURIED_ROW..ROOF => -1.0 - 0.3 * part(BURIED_ROW, 24, 3) - 0.25 * part(BURIED_ROW, 1, 8),
        ROOF..FLAT_SLOT if part(ROOF, 5, 5).min(part(ROOF, 1, 5)) > 1.0 => -1.5,
        FLAT_SLOT..UPRIGHT_SLOT if part(FLAT_SLOT, 1, 2) == 0.0 => {
            let lacking = part(FLAT_SLOT, 8, 4) + part(FLAT_SLOT, 2, 4);
            [1.1, 4.0, 0.0][(fact - FLAT_SLOT) / 32] * (1.0 - 0.08 * lacking)
        }
        UPRIGHT_SLOT..SLOPES => {
            (1.8 + 5.0 * part(UPRIGHT_SLOT, 2, 2)) * (1.0 - 0.3 * part(UPRIGHT_SLOT, 4, 3))
        }
        SLOPES..COLUMN => -0.06 * ((part(SLOPES, 9, 9) - 4.0).abs() + (part(SLOPES, 1, 9) - 4.0).abs()),
        COLUMN..WELL => -0.025 * (part(COLUMN, 1, 22) - 9.0).max(0.0).powi(2),
        WELL..MIDDLE => 0.25 * part(WELL, 1, 12).min(4.0),
        MIDDLE..NEARLY_CLEAR => -0.12 * (part(MIDDLE, 1, 26) - 12.0).max(0.0).powi(2),
        SPARE..CHAIN if fact - SPARE == Kind::T as usize => 1.5,
        CHAIN..WAITING => part(CHAIN, 14, 2) + 0.4 * part(CHAIN, 1, 14),
        OPPONENT..SHAFT => -6.0,
        _ => 0.0,
    }
}

/// The one fact that is always there, in one of two forms.
#[cfg(feature = "tools")]
pub const EVER_PRESENT: [usize; 2] = [OPPONENT, OPPONENT + 1];
