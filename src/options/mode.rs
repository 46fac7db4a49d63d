use super::Length;
use crate::rules::Rules;

/// Replays and saves store the number, so a new mode goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    Marathon,
    Classic,
    Practice,
    Sprint,
    Ultra,
    Dig,
    Survival,
    Versus,
}

/// Where a mode's garbage comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GarbageRule {
    None,
    /// Cleared rows are replaced at once, and only they count towards the mode's length.
    Refilled,
    /// Rows rise on a timer, and the level is the stage.
    Timed,
    /// An opponent sends it.
    Sent,
}

/// Everything that tells one mode from another.
#[derive(Debug, PartialEq, Eq)]
pub struct ModeRules {
    pub name: &'static str,
    /// The default length. None: endless, and `lines` is ignored.
    pub length: Option<Length>,
    /// In milliseconds.
    pub time_limit: Option<u32>,
    pub garbage: GarbageRule,
    /// The default lock delay. None: there is none, and `lockDelay` is ignored.
    pub lock_delay: Option<u32>,
    /// Whether the game starts at `level` and speeds up with lines.
    pub has_levels: bool,
    pub has_gravity: bool,
    pub keeps_records: bool,
    /// Whether moves can be undone and the position edited.
    pub has_undo: bool,
}

const SPRINT: ModeRules = ModeRules {
    name: "sprint",
    length: Some(Length::Lines(40)),
    time_limit: None,
    garbage: GarbageRule::None,
    lock_delay: Some(500),
    has_levels: false,
    has_gravity: true,
    keeps_records: true,
    has_undo: false,
};

/// In the order of [`Mode`].
static RULES: [ModeRules; 8] = [
    ModeRules {
        name: "marathon",
        length: Some(Length::Lines(150)),
        lock_delay: Some(1000),
        has_levels: true,
        ..SPRINT
    },
    ModeRules { name: "classic", length: None, lock_delay: None, ..SPRINT },
    ModeRules {
        name: "practice",
        length: None,
        lock_delay: None,
        has_gravity: false,
        keeps_records: false,
        has_undo: true,
        ..SPRINT
    },
    SPRINT,
    ModeRules { name: "ultra", length: None, time_limit: Some(120_000), ..SPRINT },
    ModeRules { name: "dig", length: Some(Length::Lines(10)), garbage: GarbageRule::Refilled, ..SPRINT },
    ModeRules { name: "survival", length: None, garbage: GarbageRule::Timed, ..SPRINT },
    ModeRules { name: "versus", length: None, garbage: GarbageRule::Sent, keeps_records: false, ..SPRINT },
];

impl Mode {
    pub const ALL: [Mode; 8] = {
        use Mode::*;
        [Marathon, Classic, Practice, Sprint, Ultra, Dig, Survival, Versus]
    };

    /// Whether it can be played under these rules. Classic has its own, which the default stands for.
    pub fn takes(self, rules: Rules) -> bool {
        match self {
            Mode::Marathon | Mode::Practice => true,
            Mode::Classic => rules == Rules::Modern,
            _ => !rules.book().is_framed,
        }
    }

    #[doc(hidden)]
    pub fn rules(self) -> &'static ModeRules {
        &RULES[self as usize]
    }
}
