//! Holds a simulation to what TETR.IO recorded. The score counts every row dropped, so it catches nearly any slip.

use serde_json::Value;

use super::file::Stream;
use super::play::Player;
use crate::rules::scoring::Spin;

/// By spin (none, mini, full), then lines.
const CLEARS: [[&str; 5]; 3] = [
    ["", "singles", "doubles", "triples", "quads"],
    ["minitspins", "minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"],
    ["realtspins", "tspinsingles", "tspindoubles", "tspintriples", "tspinquads"],
];
/// Without these, there would be nothing to check against.
const REQUIRED: [&str; 3] = ["piecesplaced", "lines", "score"];

#[derive(Default)]
pub struct Counts {
    pub score: f64,
    pub level: f64,
    pub level_lines: f64,
    /// The first clear of a run is 1, in both of these.
    pub combo: u32,
    pub chain: u32,
    pub holds: u32,
    /// Some files count a hold that tops out, and some do not.
    pub fatal_holds: u32,
    pub top_combo: u32,
    pub top_chain: u32,
    pub clears: [[u32; 5]; 3],
    pub perfect_clears: u32,
    pub garbage_rows: u32,
}

impl Counts {
    pub fn count_lock(&mut self, lines: u32, spin: Spin, is_perfect: bool, garbage_rows: u32) {
        self.combo = if lines > 0 { self.combo + 1 } else { 0 };
        self.top_combo = self.top_combo.max(self.combo);
        self.clears[spin as usize][lines.min(4) as usize] += 1;
        self.perfect_clears += u32::from(is_perfect);
        self.garbage_rows += garbage_rows;
    }

    pub fn set_chain(&mut self, chain: u32) {
        (self.chain, self.top_chain) = (chain, self.top_chain.max(chain));
    }
}

/// The error is the name of the first total that differs.
pub fn check(stream: &Stream, player: &Player) -> Result<(), String> {
    let (counts, garbage, recorded) = (&player.counts, &player.garbage, &stream.totals);
    let counts_fatal_hold = recorded["holds"] != counts.holds;
    let general: [(&str, f64); 15] = [
        ("piecesplaced", player.placements.len() as f64),
        ("lines", player.placements.iter().map(|placement| f64::from(placement.lines)).sum()),
        ("score", counts.score),
        ("level", counts.level),
        ("holds", (counts.holds + if counts_fatal_hold { counts.fatal_holds } else { 0 }).into()),
        ("combo", counts.combo.into()),
        ("topcombo", counts.top_combo.into()),
        ("btb", counts.chain.into()),
        ("topbtb", counts.top_chain.into()),
        ("tspins", counts.clears[1..].as_flattened().iter().sum::<u32>().into()),
        ("garbage/attack", garbage.attack as f64),
        ("garbage/sent", garbage.sent as f64),
        ("garbage/received", garbage.received as f64),
        ("garbage/cleared", counts.garbage_rows.into()),
        ("clears/allclear", counts.perfect_clears.into()),
    ];
    let clears = CLEARS.as_flattened().iter().zip(counts.clears.as_flattened());
    let clears = clears.map(|(name, &count)| (format!("clears/{name}"), count.into()));
    for (name, ours) in general.map(|(name, value)| (name.to_owned(), value)).into_iter().chain(clears) {
        let theirs = recorded.pointer(&format!("/{name}")).and_then(Value::as_f64);
        if theirs.map_or(REQUIRED.contains(&name.as_str()), |theirs| theirs != ours) {
            return Err(name);
        }
    }
    let has_topped_out = matches!(stream.reason.as_str(), "topout" | "garbagesmash" | "topout_clear");
    if has_topped_out && player.end.is_none() {
        return Err("gameoverreason".into());
    }
    let Some(rows) = stream.final_board.as_array() else { return Ok(()) };
    let outline = |row: &Value| {
        row.as_array().map(|cells| cells.iter().rfold(0, |bits, cell| bits << 1 | u32::from(!cell.is_null())))
    };
    let is_same = rows.iter().rev().map(outline).eq(player.well.rows.iter().map(|row| Some(row.cells)));
    if is_same { Ok(()) } else { Err("board".into()) }
}
