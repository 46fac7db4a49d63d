use super::Length;

/// Replays and saves store the number, so a new mode goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Marathon,
    Classic,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Modern,
    Classic,
}

/// Everything that tells one mode from another.
#[derive(Debug, PartialEq, Eq)]
pub struct ModeRules {
    pub name: &'static str,
    pub rule_set: RuleSet,
    /// The default length. None: endless, and `lines` is ignored.
    pub length: Option<Length>,
    /// The default lock delay. None: there is none, and `lockDelay` is ignored.
    pub lock_delay: Option<u32>,
    /// Whether the game starts at `level` and speeds up with lines.
    pub has_levels: bool,
    pub has_gravity: bool,
    pub keeps_records: bool,
    /// Whether moves can be undone and the position edited.
    pub has_undo: bool,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Marathon, Mode::Classic, Mode::Practice];

    pub fn rules(self) -> &'static ModeRules {
        match self {
            Mode::Marathon => &ModeRules {
                name: "marathon",
                rule_set: RuleSet::Modern,
                length: Some(Length::Lines(150)),
                lock_delay: Some(1000),
                has_levels: true,
                has_gravity: true,
                keeps_records: true,
                has_undo: false,
            },
            Mode::Classic => &ModeRules {
                name: "classic",
                rule_set: RuleSet::Classic,
                length: None,
                lock_delay: None,
                has_levels: false,
                has_gravity: true,
                keeps_records: true,
                has_undo: false,
            },
            Mode::Practice => &ModeRules {
                name: "practice",
                rule_set: RuleSet::Modern,
                length: None,
                lock_delay: None,
                has_levels: false,
                has_gravity: false,
                keeps_records: false,
                has_undo: true,
            },
        }
    }
}
