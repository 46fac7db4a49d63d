//! The numbers that follow the cells in the packed buffer. Each is named here and nowhere else:
//! `scripts/lib/frame-reader.js` writes the JavaScript reader from this list.

use crate::game::{Panel, Time};
use crate::options::{Goal, RuleSet};
use crate::replay::Session;
use crate::rules::{MAX_PREVIEWS, Piece};

/// A `number` or a `flag` takes one slot, and `previews` one for each piece that can be shown.
macro_rules! slots {
    (|$session:ident, $table:ident, $panel:ident, $revision:ident| $($name:ident: $kind:ident = $value:expr,)*) => {
        pub(super) const COUNT: usize = 0 $(+ slots!(@width $kind))*;

        pub(super) fn values($session: &Session, $panel: &Panel, $revision: u32) -> [i64; COUNT] {
            let $table = $session.game().table();
            let (mut values, mut place) = ([0; COUNT], 0);
            $(for value in slots!(@values $kind $value) {
                values[place] = value;
                place += 1;
            })*
            values
        }
    };
    (@width previews) => { MAX_PREVIEWS };
    (@width $single:ident) => { 1 };
    (@values previews $value:expr) => { $value };
    (@values $single:ident $value:expr) => { [$value as i64] };
}

slots! {
    |session, table, panel, revision|
    time: number = table.time,
    score: number = table.score,
    lines: number = table.lines,
    level: number = table.level,
    pieces: number = table.pieces,
    // -1 if endless. In dig, garbage rows.
    lines_left: number = table.lines_left().map_or(-1, i64::from),
    current: number = kind_of(table.piece),
    // In half cells.
    centre_x: number = panel.centre.0,
    centre_y: number = panel.centre.1,
    // 255 down to 1 while the lock delay runs, else 0.
    lock_left: number = panel.lock_left,
    stack_height: number = table.field.stack_height(),
    combo: number = panel.combo,
    // A bit for each action.
    keys_held: number = session.game().keys().bits(),
    // Changes whenever the cells, hold or previews do.
    revision: number = revision,
    end: number = table.end.map_or(0, |end| end as i64),
    over: flag = table.end.is_some(),
    hold_enabled: flag = panel.hold_enabled,
    hold_used: flag = panel.hold_used,
    classic: flag = table.mode.rules().rule_set == RuleSet::Classic,
    back_to_back: flag = panel.back_to_back,
    mode: number = table.mode,
    seed: number = session.seed(),
    attack: number = table.attack,
    hold: number = kind_of(panel.hold),
    hold_shape: number = shape_of(panel.hold),
    next_count: number = panel.next.iter().flatten().count(),
    next: previews = panel.next.map(kind_of),
    next_shape: previews = panel.next.map(shape_of),
    can_undo: flag = session.game().can_undo(),
    can_redo: flag = session.game().can_redo(),
    goal: number = table.goal.map_or((0, 0), Goal::numbers).0,
    // The N of `lines-N`.
    goal_lines: number = table.goal.map_or((0, 0), Goal::numbers).1,
    keys: number = table.keys,
    faults: number = table.faults,
    // Time until the next garbage row, or -1.
    rise_in: number = until(table.rise_at(), table.time),
    // -1 if there is no limit.
    time_left: number = until(table.time_limit, table.time),
    // The day of a daily sprint, or -1.
    daily: number = session.options().daily().map_or(-1, i64::from),
    waiting: number = table.incoming.waiting(),
}

fn until(time: Option<Time>, now: Time) -> i64 {
    time.map_or(-1, |time| time.saturating_sub(now) as i64)
}

/// 1-7 for IJLOSTZ, or 0 for none.
pub(super) fn kind_of(piece: Option<Piece>) -> i64 {
    piece.map_or(0, |piece| piece.kind as i64)
}

/// A mask of a 4 × 4 box: bit `row * 4 + column`, with row 0 at the top.
pub(super) fn shape_of(piece: Option<Piece>) -> i64 {
    piece.map_or(0, |piece| piece.shape.mask().into())
}
