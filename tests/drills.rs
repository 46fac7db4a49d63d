//! Dealing from an empty board, within about the steps that a browser takes in a second.
#![cfg(all(feature = "drills", not(target_arch = "wasm32")))]

use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::analysis::pattern::Pattern;
use stackwell::analysis::solver::budget;
use stackwell::drill::{Drill, Task};
use stackwell::options::{Goal, Hold};
use stackwell::rules::scoring::Spin;
use stackwell::rules::{Field, Rules};

#[test]
fn two_bags_give_each_t_spin() {
    for goal in [Goal::TSpinSingle, Goal::TSpinDouble, Goal::TSpinTriple] {
        let drill = Drill {
            boards: vec![Field::default()],
            pattern: Pattern::read("*p7,*p7").unwrap(),
            hold: Hold::Empty,
            task: Task::Reach(goal),
            steering: Steering::taps(Rules::Modern, Rotations::PLAIN),
            is_fair: true,
        };
        for seed in 0..4 {
            let deal = drill.deal(seed, &mut budget(8000)).unwrap();
            assert_ne!(deal.answers[0].way.last().unwrap().spin, Spin::None, "{goal:?}");
        }
    }
}
