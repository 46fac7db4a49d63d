//! A stream's options, with TETR.IO's defaults. What is not simulated is refused here, by its name.

use serde::Deserialize;
use serde_json::Value;

use super::{damaged, unsimulated};
use crate::Error;
use crate::rules::scoring::Spin;

/// Options that must be absent or off.
const REFUSED: &str = "zenith are lineclear_are map usebombs stock garbagephase garbagequeue garbageabsolutecap \
    garbageattackcap b2bextras allclear_charges messiness_nosame messiness_center messiness_timeout \
    infinite_movement infinitemovement can_undo room_handling masterlevels inverted";
/// Options that must be absent, or have one of these values.
const NARROW: [(&str, &[&str]); 15] = [
    ("version", &["15", "16", "17", "18", "19"]),
    ("bagtype", &["7-bag", "7bag"]),
    ("kickset", &["SRS+"]),
    ("combotable", &["multiplier"]),
    ("roundmode", &["down"]),
    ("garbageblocking", &["combo blocking"]),
    ("passthrough", &["zero", "false"]),
    ("survivalmode", &["none"]),
    ("garbageholesize", &["1"]),
    ("garbageentry", &["instant", "continuous"]),
    ("garbagetargetbonus", &["none", "false"]),
    ("receivemultiplier", &["1"]),
    ("cancelmultiplier", &["1"]),
    ("allow_harddrop", &["true"]),
    ("spinbonuses", &["none", "T-spins", "T-spins+", "all-mini", "all-mini+", "all", "all+", "mini-only"]),
];
/// From this date on, version 19 is known to have only its present rules.
const SETTLED: &str = "2025-06";

/// Declares each option once: its name in the file, its type and its default.
macro_rules! options {
    ($name:ident { $($(#[$note:meta])* $field:ident: $kind:ty = $default:expr,)* }) => {
        #[derive(Clone, Debug, Deserialize)]
        #[serde(default)]
        pub struct $name { $($(#[$note])* pub $field: $kind,)* }

        impl Default for $name {
            fn default() -> $name {
                $name { $($field: $default,)* }
            }
        }
    };
}

options!(Handling {
    das: f64 = 10.0,
    arr: f64 = 2.0,
    dcd: f64 = 0.0,
    sdf: f64 = 6.0,
    safelock: bool = true,
    cancel: bool = false,
    may20g: bool = true,
    irs: String = "tap".into(),
    ihs: String = "tap".into(),
});

options!(Settings {
    version: u32 = 0,
    seed: u64 = 0,
    handling: Handling = Handling::default(),
    boardwidth: usize = 10,
    boardheight: usize = 20,
    boardbuffer: usize = 20,
    no_szo: bool = false,
    allow180: bool = false,
    display_hold: bool = true,
    infinite_hold: bool = false,
    nextcount: u32 = 5,
    g: f64 = 0.02,
    gincrease: f64 = 0.0,
    gmargin: f64 = 0.0,
    gravitymay20g: bool = true,
    locktime: f64 = 30.0,
    lockresets: f64 = 15.0,
    clutch: bool = true,
    nolockout: bool = false,
    levels: bool = false,
    startinglevel: u32 = 1,
    levelspeed: f64 = 1.0,
    levelstatic: bool = false,
    levelstaticspeed: f64 = 10.0,
    levelgbase: f64 = 0.8,
    levelgspeed: f64 = 0.007,
    spinbonuses: String = "T-spins".into(),
    b2bchaining: bool = false,
    b2bcharging: bool = false,
    b2bcharge_at: u32 = 4,
    b2bcharge_base: f64 = 0.0,
    allclears: bool = true,
    allclear_garbage: f64 = 10.0,
    allclear_b2b: u32 = 0,
    allclear_b2b_sends: bool = false,
    allclear_b2b_dupes: bool = true,
    hasgarbage: bool = false,
    garbagespeed: f64 = 20.0,
    garbagecap: f64 = 8.0,
    garbagecapmax: f64 = 40.0,
    garbagecapincrease: f64 = 0.0,
    garbagecapmargin: f64 = 0.0,
    garbagemultiplier: f64 = 1.0,
    garbageincrease: f64 = 0.0,
    garbagemargin: f64 = 0.0,
    garbageentry: String = "instant".into(),
    garbageare: f64 = 5.0,
    garbagearebump: f64 = 12.0,
    garbagespecialbonus: bool = false,
    passthrough: Value = "zero".into(),
    messiness_change: f64 = 1.0,
    messiness_inner: f64 = 0.0,
    openerphase: usize = 0,
    objective_type: String = String::new(),
    objective_count: u32 = 0,
    objective_time: u32 = 0,
    /// Not an option: whether garbage holes follow version 19's later rule.
    #[serde(skip)]
    has_late_holes: bool = false,
});

/// Where the old layout keeps what the new one has under the second name.
const OLD_NAMES: [(&str, &str); 5] = [
    ("/gbase", "levelgbase"),
    ("/gspeed", "levelgspeed"),
    ("/objective/type", "objective_type"),
    ("/objective/count", "objective_count"),
    ("/objective/time", "objective_time"),
];

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Settings {
    pub fn read(options: &Value) -> Result<Settings, Error> {
        let mut given = options.as_object().filter(|_| options["seed"].is_u64()).ok_or_else(damaged)?.clone();
        given.retain(|_, value| !value.is_null());
        let off = REFUSED.split_whitespace().map(|name| (name, &["false", "0", ""][..]));
        for (name, allowed) in off.chain(NARROW) {
            if let Some(value) = given.get(name).map(word).filter(|value| !allowed.contains(&value.as_str()))
            {
                return Err(unsimulated(name, &value));
            }
        }
        for (path, name) in OLD_NAMES {
            if let Some(value) = options.pointer(path).filter(|value| !value.is_null()) {
                given.entry(name).or_insert(value.clone());
            }
        }
        let mut settings = Settings::deserialize(Value::Object(given)).map_err(|_| damaged())?;
        let Settings { version, boardwidth, boardheight, boardbuffer, .. } = settings;
        if version == 0 {
            return Err(unsimulated("version", "?"));
        }
        if !((4..=30).contains(&boardwidth)
            && (1..=100).contains(&boardheight)
            && (4..=20).contains(&boardbuffer))
        {
            return Err(unsimulated("boardsize", &format!("{boardwidth} × {boardheight}")));
        }
        settings.has_late_holes = version >= 19;
        Ok(settings)
    }

    /// The rules changed twice within version 19, so an early file is tried under each.
    pub fn variants(&self, date: &str) -> Vec<Settings> {
        let early_holes = Settings { has_late_holes: false, ..self.clone() };
        let short_opening =
            Settings { openerphase: self.openerphase.saturating_sub(1), ..early_holes.clone() };
        let count = if self.version == 19 && date < SETTLED { 3 } else { 1 };
        [self.clone(), early_holes, short_opening].into_iter().take(count).collect()
    }

    /// What a turn is worth that leaves a T, or another piece, unable to move.
    pub fn stuck_spin(&self, is_t: bool) -> Spin {
        match (self.spinbonuses.as_str(), is_t) {
            ("all-mini+" | "mini-only", _) | ("T-spins+" | "all+", true) | ("all-mini", false) => Spin::Mini,
            ("all" | "all+", false) => Spin::Full,
            _ => Spin::None,
        }
    }
}
