//! A drill's board, pattern, hold and goal, split by `|`. Whatever is dealt must be what the pattern allows.
#![no_main]

use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::analysis::pattern::Pattern;
use stackwell::analysis::solver::unwatched;
use stackwell::drill::{Drill, Task};
use stackwell::options::{Hold, Options, Value, read_board};
use stackwell::rules::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('|');
    let [board, queue, hold, goal] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    let (Ok(board), Ok(pattern)) = (read_board(board), Pattern::read(queue)) else { return };
    let mut options = Options::default();
    let _ = options.set("goal", Value::Text(goal));
    let other = if goal == "build" { Task::Build } else { Task::Combo };
    let drill = Drill {
        boards: vec![board],
        pattern,
        hold: if hold == "false" { Hold::Off } else { Hold::Empty },
        task: options.goal().map_or(other, Task::Reach),
        steering: Steering {
            can_stop: text.len().is_multiple_of(2),
            ..Steering::taps(Rules::Modern, Rotations::PLAIN)
        },
        // One search, where a fair deal makes up to 2,000 of the same.
        is_fair: false,
    };
    let deal = drill.deal(1, &mut unwatched).unwrap();
    assert_eq!(deal.queue.len(), drill.pattern.length());
    for answer in deal.answers {
        assert!(answer.boards().count() <= deal.queue.len());
    }
});
