//! What a partner likes: some clears, and some shapes. A hole costs about one.

use super::Seat;
use super::styles::DIGGING;
use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::Board;
use crate::rules::{Kind, WIDTH};

const FULL: usize = FULL_ROW as usize;
/// The columns that a four-wide player stacks.
const WALL: usize = 0b111111;
/// The cells that must lie in a four-wide well for a combo to go on.
const RESIDUE: u32 = 3;
/// Anyone digs from this height, or out of so much garbage, unless a combo is running.
const ALARM: (usize, usize) = (15, 6);

#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// For one to four lines, and for each line of a T-spin.
    pub clears: [f32; 4],
    pub spin: f32,
    /// For a clear that follows another.
    pub combo: f32,
    /// For a T-spin double's slot, and for each of four rows that lack only their well.
    pub slot: f32,
    pub well: f32,
    /// The costs of each row that lies over a hole, and of each step in the surface.
    pub cover: f32,
    pub step: f32,
    /// With any, it stacks so many rows beside a well four wide.
    pub wall_rows: usize,
}

struct Surface {
    rows: [usize; 32],
    heights: [i32; WIDTH],
    height: usize,
}

impl Surface {
    fn of(board: &Board) -> Surface {
        let height = board.height().min(28);
        let (mut surface, mut shadow) = (Surface { rows: [0; 32], heights: [0; WIDTH], height }, 0);
        for y in (0..height).rev() {
            surface.rows[y] = board.row(y);
            let mut tops = surface.rows[y] & !shadow;
            shadow |= tops;
            while tops != 0 {
                surface.heights[tops.trailing_zeros() as usize] = y as i32 + 1;
                tops &= tops - 1;
            }
        }
        surface
    }

    /// The cells of a T that could spin down under a roof.
    fn slot(&self) -> Option<Board> {
        let sides = (1..WIDTH - 1).flat_map(|x| [(x, x - 1, x + 1), (x, x + 1, x - 1)]);
        sides.into_iter().find_map(|(x, open, roof)| {
            let y = usize::try_from(self.heights[open] - 1).ok().filter(|&y| self.heights[x] <= y as i32)?;
            ([0, 1, 2].map(|up| self.rows[y + up] >> roof & 1) == [1, 0, 1]).then(|| {
                let mut cells = Board::cell(x, y);
                cells.add(0b111 << (x - 1), y + 1);
                cells
            })
        })
    }

    /// The rows of garbage under a four-wide, the rows of wall on those, and the cells in its well.
    fn wall(&self) -> (usize, usize, u32) {
        let floor = self.rows.iter().take_while(|row| row.count_ones() == WIDTH as u32 - 1).count();
        // A row that lacks one cell of the well may be the residue itself.
        let floor = floor - usize::from(floor > 0 && self.rows[floor - 1] & WALL == WALL);
        let ready = self.rows[floor..].iter().take_while(|&row| row & WALL == WALL).count();
        (floor, ready, self.rows[floor..].iter().map(|row| (row & !WALL).count_ones()).sum())
    }

    /// Steps between these columns, each counted up to four and a deep one for more.
    fn steps(heights: impl Iterator<Item = i32> + Clone) -> f32 {
        let steps = heights.clone().zip(heights.skip(1)).map(|(one, other)| (one - other).abs());
        steps.map(|step| step.min(4) + 2 * (step - 2).clamp(0, 4)).sum::<i32>() as f32
    }
}

impl Taste {
    /// Its taste for this piece.
    pub fn facing(self, seat: &Seat) -> Taste {
        let is_high = seat.field.stack_height() + seat.waiting as usize >= ALARM.0;
        if self.wall_rows == 0 {
            return if is_high { DIGGING } else { self };
        }
        let surface = Surface::of(&Board::of(&seat.field));
        let (floor, ready, residue) = surface.wall();
        let is_spoilt = (floor..surface.height).any(|y| surface.rows[y + 1] & !surface.rows[y] & WALL != 0);
        let firing = Taste { clears: [0.8; 4], well: 0.0, ..self };
        match seat.chain.clears_in_a_row() {
            1.. if ready > 0 && !is_spoilt => firing,
            _ if is_spoilt || floor >= ALARM.1 || is_high && ready < 2 => DIGGING,
            _ if ready >= self.wall_rows || residue > 2 * RESIDUE || is_high => firing,
            _ => self,
        }
    }

    /// `clears` are those in a row, with this one.
    pub fn reward(&self, kind: Kind, lines: u32, is_t_spin: bool, clears: u32) -> f32 {
        let combo = if clears > 1 { self.combo } else { 0.0 };
        match lines as usize {
            1.. if is_t_spin => self.spin * (lines * lines) as f32 / 2.0 + combo,
            1.. if self.wall_rows > 0 && clears > 1 => combo,
            lines @ 1.. => self.clears[lines.min(4) - 1] + combo,
            0 if kind == Kind::T => -0.3 * self.slot,
            0 => 0.0,
        }
    }

    pub fn worth(&self, board: &Board, waiting: u32) -> f32 {
        let mut surface = Surface::of(board);
        let over = (surface.height as f32 + waiting as f32 / 2.0 - 11.0).max(0.0);
        let mut worth = -0.02 * over * over;
        if let Some(cells) = (self.slot > 0.0).then(|| surface.slot()).flatten() {
            let mut after = *board | cells;
            worth += self.slot * [0.3, 0.5, 1.0][(after.clear_full_rows() as usize).min(2)];
            surface = Surface::of(&after);
        }
        worth - self.burial(&surface)
            + if self.wall_rows > 0 { self.wall(&surface) } else { self.stack(&surface) }
    }

    fn burial(&self, surface: &Surface) -> f32 {
        let (mut cost, mut shadow, mut urgency, mut above) = (0.0, 0, self.cover, 0);
        // The residue of a four-wide well hangs over its own gaps.
        let watched = if self.wall_rows > 0 { WALL } else { FULL };
        for y in (0..surface.height).rev() {
            let buried = shadow & !surface.rows[y] & watched;
            if buried != 0 {
                let depth = surface.heights[buried.trailing_zeros() as usize] - y as i32 - 1;
                // A shaft, as in one attack's garbage, is little worse than its top.
                let is_shaft = buried == above;
                cost += if is_shaft {
                    0.25
                } else {
                    0.7 + 0.3 * buried.count_ones() as f32 + urgency * depth as f32
                };
                urgency *= if is_shaft { 1.0 } else { 0.5 };
            }
            (shadow, above) = (shadow | surface.rows[y], buried);
        }
        cost
    }

    fn stack(&self, Surface { rows, heights, .. }: &Surface) -> f32 {
        let well = (0..WIDTH).rev().min_by_key(|&x| heights[x]).unwrap_or(0);
        let ready =
            rows[heights[well] as usize..].iter().take(4).take_while(|&&row| row | 1 << well == FULL).count();
        let others = (0..WIDTH).filter(|&x| x != well || self.well == 0.0).map(|x| heights[x]);
        self.well * ready as f32 - self.step * Surface::steps(others)
    }

    fn wall(&self, surface: &Surface) -> f32 {
        let (_, ready, residue) = surface.wall();
        let steps = Surface::steps(surface.heights[..WALL.count_ones() as usize].iter().copied());
        self.well * ready as f32 - 0.5 * residue.abs_diff(RESIDUE) as f32 - self.step * steps
    }
}
