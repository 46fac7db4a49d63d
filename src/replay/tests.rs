//! Replays with a sound checksum but unsound contents.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{Action, Command, MAX_TIME};
use crate::options::Value;

fn refusal(text: &str) -> &'static str {
    Replay::read(text).unwrap_err().words.name
}

#[test]
fn a_newer_format_or_rule_set_says_so() {
    for versions in [[FORMAT_VERSION + 1, RULES_VERSION], [FORMAT_VERSION, RULES_VERSION + 1]] {
        let mut bits = Bits::default();
        versions.into_iter().for_each(|version| bits.number(version));
        assert_eq!(refusal(&bits.seal(PREFIX).unwrap()), "newer");
    }
}

#[test]
fn a_playback_that_misses_the_stored_result_says_so() {
    let options = Options::default();
    let mut game = Game::new(&options, 1);
    game.apply(Command::Press(Action::HardDrop), 5);
    assert_eq!(refusal(&Recorder::new(&options, 1).text(&game).unwrap()), "mismatch");
}

/// Each of these would take years if the cost followed the claim.
#[test]
fn a_small_replay_that_claims_an_enormous_game_is_refused() {
    for mode in ["marathon", "classic", "practice", "sprint", "ultra", "dig", "survival", "versus"] {
        let mut options = Options::default();
        options.set("mode", Value::Text(mode)).unwrap();
        options.set("lines", Value::Infinity).ok();
        let (mut bits, mut context) = (Bits::default(), Context::default());
        bits.number(FORMAT_VERSION);
        bits.number(RULES_VERSION);
        header::write(&mut bits, &options, 1);
        for action in [Action::Left, Action::SoftDrop] {
            context.write(&mut bits, Some(&Command::Press(action)), 1);
        }
        context.write(&mut bits, None, MAX_TIME);
        [MAX_TIME, u32::MAX.into(), u32::MAX.into(), 0].into_iter().for_each(|total| bits.number(total));
        assert_eq!(refusal(&bits.seal(PREFIX).unwrap()), "mismatch", "{mode}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_contents_are_refused(has_header: bool, noise: Vec<u8>) {
        let mut bits = Bits::default();
        bits.number(FORMAT_VERSION);
        bits.number(RULES_VERSION);
        if has_header {
            header::write(&mut bits, &Options::default(), 1);
        }
        noise.into_iter().for_each(|byte| bits.fixed(byte.into(), 8));
        prop_assert!(Replay::read(&bits.seal(PREFIX).unwrap()).is_err());
    }
}
