//! How far a game has got, by what its mode ranks.

use std::cmp::Ordering;

use super::Measure;
use crate::game::{End, Table};
use crate::options::Mode;

impl Measure {
    /// None where the mode keeps no records.
    pub fn of(mode: Mode) -> Option<Measure> {
        mode.rules().keeps_records.then_some(match mode {
            Mode::Sprint | Mode::Dig => Measure::Time,
            Mode::Survival => Measure::Lines,
            _ => Measure::Score,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Measure::Score => "score",
            Measure::Time => "time",
            Measure::Lines => "lines",
        }
    }
}

/// A game's result, in the form in which it is compared and shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub measure: Measure,
    pub value: u64,
}

impl Standing {
    /// A race against the clock that was not finished stands on its progress: in Dig, garbage rows.
    pub fn of(table: &Table) -> Standing {
        let measure = if table.goal.is_some() { Some(Measure::Time) } else { Measure::of(table.mode) };
        let (measure, value) = match measure.unwrap_or(Measure::Score) {
            Measure::Time if table.end == Some(End::Goal) => (Measure::Time, table.time),
            Measure::Time | Measure::Lines => (Measure::Lines, table.progress().into()),
            Measure::Score => (Measure::Score, table.score),
        };
        Standing { measure, value }
    }

    /// Greater if this is the better of two games under the same options.
    pub fn against(self, other: Standing) -> Ordering {
        let merit = |Standing { measure, value }| match measure {
            Measure::Time => (true, !value),
            _ => (false, value),
        };
        merit(self).cmp(&merit(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Command, Game};
    use crate::options::{Options, Value};

    /// Drops the I, which fills the board's own row, at this time.
    fn standing(mode: &str, lines: u32, time: u64) -> Standing {
        let mut options = Options::default();
        for (name, text) in [("mode", mode), ("board", "###....###"), ("queue", "I")] {
            options.set(name, Value::Text(text)).unwrap();
        }
        options.set("lines", Value::Whole(lines)).unwrap();
        let mut game = Game::new(&options, 1);
        game.apply(Command::Press(Action::HardDrop), time);
        assert_eq!(game.table().lines, 1);
        Standing::of(game.table())
    }

    #[test]
    fn a_finish_beats_any_progress_and_the_sooner_wins() {
        let [quick, slow, unfinished] =
            [(1, 10), (1, 20), (2, 5)].map(|(lines, at)| standing("sprint", lines, at));
        assert_eq!(quick, Standing { measure: Measure::Time, value: 10 });
        assert_eq!([slow, unfinished, quick].map(|other| quick.against(other) as i8), [1, 1, 0]);
        assert_eq!(unfinished.against(slow), Ordering::Less);
    }

    #[test]
    fn only_garbage_rows_count_in_an_unfinished_dig() {
        assert_eq!(standing("dig", 10, 5), Standing { measure: Measure::Lines, value: 0 });
    }
}
