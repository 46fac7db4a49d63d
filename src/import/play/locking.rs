//! What a lock scores and sends, and the garbage that follows it.

use super::Player;
use crate::game::{End, Fact};
use crate::import::Placement;
use crate::rules::scoring::Spin;

/// By spin (none, mini, full), then lines.
const ATTACK: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 10]];
const SCORE: [[u16; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 2600]];
const PERFECT_CLEAR_SCORE: f64 = 3500.0;
/// No attack counts for more, whatever multiplier a file claims.
const LARGEST_ATTACK: f64 = 10_000.0;

#[derive(Clone, Copy)]
struct Clear {
    lines: u32,
    spin: Spin,
    is_perfect: bool,
    had_garbage: bool,
}

impl Clear {
    fn is_difficult(self) -> bool {
        self.lines >= 4 || self.spin != Spin::None
    }
}

impl Player<'_> {
    pub(super) fn lock(&mut self) {
        let (settings, piece) = (self.settings, self.well.piece(self.pose));
        let (lines, garbage_rows) = self.well.lock(piece);
        let is_promoted = settings.version < 19 && lines == 3 && self.life.spin == Spin::Mini;
        let spin = if is_promoted { Spin::Full } else { self.life.spin };
        let is_perfect = lines > 0 && self.well.is_empty();
        self.count_level(lines);
        self.counts.count_lock(lines, spin, is_perfect, garbage_rows);
        let attacks = self.score(Clear { lines, spin, is_perfect, had_garbage: garbage_rows > 0 });

        let mut attack = 0;
        for lines in attacks.into_iter().filter(|_| settings.hasgarbage) {
            let lines = lines.min(LARGEST_ATTACK) as u32;
            attack += lines;
            for _ in 0..self.garbage.send(lines, self.placements.len() + 1) {
                self.notes.tell(Fact::Cancel);
            }
        }
        self.placements.push(Placement { piece, lines, spin, attack });
        self.notes.tell_lock(spin, attack, self.counts.score);
        self.has_held = false;
        if lines == 0 {
            self.take_garbage();
        } else {
            self.gate = self.gate.max(self.frame + settings.garbagearebump);
        }
        let is_spared = settings.nolockout || lines > 0 && settings.clutch;
        if self.end.is_none() && piece.bottom() as usize >= settings.boardheight && !is_spared {
            self.top_out(End::LockOut);
        }
        if self.end.is_none() {
            self.spawn(None, false);
        }
    }

    /// Also sets the level's gravity.
    pub(super) fn count_level(&mut self, lines: u32) {
        let (settings, counts) = (self.settings, &mut self.counts);
        if !settings.levels {
            return;
        }
        let needed = |level: f64| match settings.levelstatic {
            true => settings.levelstaticspeed.max(1.0),
            false => (level * settings.levelspeed * 5.0).ceil().max(1.0),
        };
        counts.level_lines += f64::from(lines);
        while counts.level_lines >= needed(counts.level) {
            counts.level_lines -= needed(counts.level);
            counts.level += 1.0;
        }
        let base = (settings.levelgbase - (counts.level - 1.0) * settings.levelgspeed).max(1e-9);
        self.gravity = (1.0 / 60.0) / base.powf(counts.level - 1.0);
    }

    /// Moves the chain on. Gives the surge that broke with it, and whether the clear earns a bonus.
    fn follow_chain(&mut self, clear: Clear) -> (f64, bool) {
        let (settings, before) = (self.settings, self.counts.chain);
        if clear.lines == 0 {
            return (0.0, false);
        }
        let own = u32::from(clear.is_difficult());
        let perfect = if clear.is_perfect { settings.allclear_b2b } else { 0 };
        let gain = if settings.allclear_b2b_dupes { own.saturating_add(perfect) } else { own.max(perfect) };
        self.counts.set_chain(if gain == 0 { 0 } else { before.saturating_add(gain) });
        let charged = before.saturating_sub(settings.b2bcharge_at);
        let surges = gain == 0 && settings.b2bcharging && charged > 0;
        let surge = ((f64::from(charged) + settings.b2bcharge_base) * self.multiplier).floor();
        let is_unpaid = perfect > 0 && gain == perfect && !settings.allclear_b2b_sends;
        (if surges { surge } else { 0.0 }, self.counts.chain > 1 && !is_unpaid)
    }

    /// Gives each of its attacks: three parts of a surge, its own, and a perfect clear's.
    fn score(&mut self, clear: Clear) -> [f64; 5] {
        let (settings, (surge, is_chained)) = (self.settings, self.follow_chain(clear));
        let (row, column) = (clear.spin as usize, clear.lines.min(4) as usize);
        let (mut attack, mut score) = (f64::from(ATTACK[row][column]), f64::from(SCORE[row][column]));
        if is_chained {
            let level = (1.0 + 0.8 * f64::from(self.counts.chain - 1)).ln();
            let part = if self.counts.chain > 2 { (1.0 + level.fract()) / 3.0 } else { 0.0 };
            attack += if settings.b2bchaining { (1.0 + level).floor() + part } else { 1.0 };
            score *= 1.5;
        }
        let combo = f64::from(self.counts.combo.saturating_sub(1));
        score += 50.0 * combo;
        attack *= 1.0 + 0.25 * combo;
        if combo > 1.0 {
            attack = attack.max((1.0 + 1.25 * combo).ln());
        }
        let bonus = settings.garbagespecialbonus && clear.had_garbage && clear.is_difficult();
        self.counts.score += (score + PERFECT_CLEAR_SCORE * f64::from(clear.is_perfect)) * self.counts.level;
        let perfect = if clear.is_perfect && settings.allclears { settings.allclear_garbage } else { 0.0 };
        let third = (surge / 3.0).round();
        let own = (attack * self.multiplier).floor() + f64::from(bonus);
        [third, third, surge - 2.0 * third, own, (perfect * self.multiplier).floor()]
    }

    fn take_garbage(&mut self) {
        let most = self.garbage_cap.min(self.settings.garbagecapmax) as usize;
        for _ in 0..most.min(self.well.rows.len()) {
            let Some(hole) = self.garbage.take_ripe(self.frame) else { return };
            if self.settings.garbageentry != "continuous" {
                self.raise(hole);
                continue;
            }
            if self.garbage.entering.is_empty() {
                self.gate = self.gate.max(self.frame + self.settings.garbageare);
            }
            self.garbage.entering.push_back(hole);
        }
    }

    fn raise(&mut self, hole: usize) {
        self.notes.tell(Fact::Rise(hole as u8));
        if !self.well.raise(hole) && self.end.is_none() {
            self.top_out(End::PushOut);
        }
    }

    /// Continuous garbage enters a row at a time, under the falling piece.
    pub(super) fn let_row_in(&mut self) {
        let is_open = self.end.is_none() && self.frame >= self.gate;
        let Some(hole) = self.garbage.entering.pop_front_if(|_| is_open) else { return };
        self.gate = self.frame + self.settings.garbageare;
        self.raise(hole);
        if !self.well.fits(self.pose) {
            self.pose.y -= 1.0;
        }
        if !self.well.fits(self.pose) {
            self.top_out(End::PushOut);
        }
        self.note_piece();
    }
}
