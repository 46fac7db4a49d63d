//! The coach on whole games: planted blunders, the bot's own play, and hints followed key by key.
#![cfg(all(feature = "bot", not(target_arch = "wasm32")))]

use stackwell::analysis::path::Step;
use stackwell::bot::Aim;
use stackwell::bot::coach::{
    Depth, Grade, Hint, Objective, Par, Player, Reason, Review, Verdict, attacks, cut, hint,
};
use stackwell::game::{Action, Command, End};
use stackwell::options::{Options, Value};
use stackwell::replay::{Replay, Session};

fn start(settings: &[(&str, &str)]) -> Session {
    let mut options = Options::default();
    for &(name, value) in settings {
        let value = match value {
            "false" => Value::Flag(false),
            _ => value.parse().map_or(Value::Text(value), Value::Whole),
        };
        options.set(name, value).unwrap();
    }
    Session::record(options, 7)
}

fn replay(session: &Session) -> Replay {
    Replay::read(&session.replay().unwrap()).unwrap()
}

fn tap(session: &mut Session, action: Action) {
    let time = session.game().table().time;
    session.apply(Command::Press(action), time);
    session.apply(Command::Release(action), time);
}

/// Keys by initial: left, right, clockwise, anticlockwise, flip, hold, `v` to the floor, `.` to hard drop.
fn play(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        let action = Action::ALL["lrv.cafh".find(key).unwrap()];
        (0..if key == 'v' { 25 } else { 1 }).for_each(|_| tap(session, action));
    }
}

fn follow_hint(session: &mut Session) {
    let advice = hint(replay(session), &Objective::Own, Player { slides: false, flips: true }).unwrap();
    let Hint::Play(next, steps) = advice else {
        panic!(
            "{advice:?} in {:?} after {} pieces",
            session.game().table().goal,
            session.game().table().pieces
        )
    };
    play(session, if next.hold { "h" } else { "" });
    for step in steps {
        match step {
            Step::Down => tap(session, Action::SoftDrop),
            Step::Sonic => play(session, "v"),
            Step::Ccw => play(session, "a"),
            _ => play(session, &step.name()[..1]),
        }
    }
    play(session, ".");
    let landed = session.game().table().last_lock.unwrap().piece;
    assert_eq!(landed.cells(), next.placement.piece().cells());
}

fn verdicts(session: &Session) -> Vec<Verdict> {
    let review = Review::of(&replay(session)).unwrap();
    (0..).map_while(|index| review.judge(index, Depth::Full)).collect()
}

const WELL: &str = "#########.\n#########.\n#########.\n#########.";
const SLOT: &str = "####......\n###...####\n####.#####";

#[test]
fn planted_blunders_are_found_with_their_reasons() {
    let tower = ["...####..."; 19].join("\n");
    let misjudged = [
        ("sprint", "####..####\n####..###.", "OOOOOO", "l.", Reason::Hole),
        ("sprint", WELL, "OISZSZ", "rrrr.", Reason::BlockedWell),
        ("ultra", WELL, "OISZOJ", "rrrr.", Reason::BlockedWell),
        ("ultra", SLOT, "TSZOSZ", "c.", Reason::MissedSpinDouble),
        ("ultra", SLOT, "OTSZJL", ".", Reason::SpoiledSlot),
        ("ultra", "###....###", "ISZOSZ", "lll.", Reason::MissedPerfectClear),
        ("sprint", &tower, "OOOOOO", ".", Reason::ToppedOut),
    ]
    .map(|(mode, board, queue, keys, reason)| {
        let mut session = start(&[("mode", mode), ("board", board), ("queue", queue), ("hold", "false")]);
        play(&mut session, keys);
        let verdict = verdicts(&session).remove(0);
        (verdict.reason != Some(reason)).then_some((mode, reason, verdict))
    });
    assert_eq!(misjudged.iter().flatten().collect::<Vec<_>>(), Vec::<&_>::new());
}

#[test]
fn the_bots_own_games_come_out_clean() {
    for (mode, aim) in
        [("ultra", Aim::Attack), ("sprint", Aim::Lines), ("dig", Aim::Dig), ("marathon", Aim::Attack)]
    {
        let rules = if mode == "marathon" { "all-spin" } else { "modern" };
        let mut session = start(&[("mode", mode), ("rules", rules), ("lines", "100")]);
        (0..40).for_each(|_| follow_hint(&mut session));
        assert_eq!(Review::of(&replay(&session)).unwrap().aim, aim);
        let verdicts = verdicts(&session);
        let faults: Vec<_> = verdicts.iter().filter(|verdict| verdict.grade > Grade::Good).collect();
        assert_eq!(verdicts.len(), 40);
        assert!(
            faults.len() <= 2 && faults.iter().all(|fault| fault.grade < Grade::Mistake),
            "{mode}: {faults:?}"
        );
    }
}

#[test]
fn a_sprint_is_not_marked_down_for_sending_no_attack() {
    // The T drops in plainly for a single, where it could have spun for a double.
    let grade = |mode| {
        let mut session = start(&[("mode", mode), ("board", SLOT), ("queue", "TJLOJL"), ("hold", "false")]);
        play(&mut session, "c.");
        verdicts(&session)[0].grade
    };
    assert!(grade("sprint") <= Grade::Good && grade("ultra") > Grade::Good);
}

#[test]
fn undone_moves_are_left_out_and_redone_ones_kept() {
    let mut session = start(&[("mode", "practice"), ("queue", "OIJLT")]);
    play(&mut session, "llll...");
    session.apply(Command::Undo, 0);
    session.apply(Command::Undo, 0);
    play(&mut session, "h.rrr.");
    for command in [Command::Undo, Command::Undo, Command::Redo] {
        session.apply(command, 0);
    }
    let turns = Review::of(&replay(&session)).unwrap().turns;
    let moves: Vec<_> =
        turns.iter().map(|turn| (turn.played.placement.kind.letter(), turn.played.hold)).collect();
    assert_eq!(moves, [('O', false), ('J', true)]);
}

#[test]
fn pieces_that_lock_by_themselves_among_rising_rows_are_reviewed() {
    let mut session = start(&[("mode", "survival"), ("previews", "0")]);
    play(&mut session, "h");
    session.tick(600_000);
    let turns = Review::of(&replay(&session)).unwrap().turns;
    assert_eq!(turns.len(), session.game().table().pieces as usize);
    for turn in &turns {
        let piece = turn.played.placement.piece();
        assert!(turn.view.field.fits(piece) && turn.view.field.drop_distance(piece) == 0);
        assert_eq!(turn.view.position().queue, [piece.kind]);
    }
}

#[test]
fn hints_start_from_where_the_piece_is() {
    for keys in ["", "lll", "cv", "cvc", "rrrrf"] {
        let mut session =
            start(&[("mode", "practice"), ("board", SLOT), ("queue", "T"), ("goal", "tspin-double")]);
        play(&mut session, keys);
        follow_hint(&mut session);
        assert_eq!(session.game().table().end, Some(End::Goal), "after {keys}");
    }
}

#[test]
fn hints_solve_long_puzzles() {
    let ragged = "..#.......\n.##....#..\n####..###.\n####.#####";
    for settings in [
        [("goal", "perfect-clear"), ("queue", "IOLJSZTILJO"), ("board", "")],
        [("goal", "match"), ("queue", "IOTJL"), ("target", ".........#\n#......###\n###..#..##\n#######.##")],
        [("goal", "lines-12"), ("queue", ""), ("board", ragged)],
    ] {
        let mut session = start(&[&[("mode", "practice")], &settings[..]].concat());
        while session.game().table().end.is_none() {
            follow_hint(&mut session);
        }
        assert_eq!(session.game().table().end, Some(End::Goal), "{settings:?}");
    }
}

#[test]
fn a_spoiled_puzzle_has_no_hint_and_classic_no_review() {
    let mut session =
        start(&[("mode", "practice"), ("board", SLOT), ("queue", "OT"), ("goal", "tspin-double")]);
    play(&mut session, ".");
    assert_eq!(
        hint(replay(&session), &Objective::Own, Player { slides: true, flips: true }).unwrap(),
        Hint::Impossible
    );
    let error = Review::of(&replay(&start(&[("mode", "classic")]))).err().unwrap();
    assert!(error.message().contains("Classic"));
}

#[test]
fn a_wide_roof_and_most_blind_drops_are_mistakes() {
    let spike = "....#.....\n....#.....\n....#.....";
    let mut session = start(&[("mode", "ultra"), ("board", spike), ("queue", "JOSZLITJOSZ")]);
    play(&mut session, ".");
    assert!(verdicts(&session)[0].grade >= Grade::Mistake);

    for mode in ["sprint", "marathon"] {
        let mut session = start(&[("mode", mode)]);
        while session.game().table().end.is_none() {
            play(&mut session, ".");
        }
        let verdicts = verdicts(&session);
        let grades = Vec::from_iter(verdicts.iter().map(|verdict| verdict.grade));
        let count = |least| grades.iter().filter(|&&grade| grade >= least).count();
        assert!(
            count(Grade::Inaccuracy) + 2 >= grades.len() && 2 * count(Grade::Mistake) > grades.len(),
            "{mode}: {grades:?}"
        );
    }
}

#[test]
fn a_roof_for_a_spin_and_a_perfect_clear_set_up_are_no_faults() {
    let open_slot = "##...#####\n###.######";
    for mode in ["sprint", "ultra"] {
        let mut session =
            start(&[("mode", mode), ("board", open_slot), ("queue", "JTOSZLI"), ("hold", "false")]);
        play(&mut session, "lll.");
        play(&mut session, "clvc.");
        assert_eq!(session.game().table().last_lock.unwrap().award.lines, 2);
        assert!(verdicts(&session).iter().all(|verdict| verdict.grade <= Grade::Good), "{mode}");
    }
    let mut puzzle = start(&[("mode", "practice"), ("queue", "IOLJSZTILJO"), ("goal", "perfect-clear")]);
    while puzzle.game().table().end.is_none() {
        follow_hint(&mut puzzle);
    }
    let mut ultra = start(&[("mode", "ultra"), ("queue", "IOLJSZTILJO")]);
    replay(&puzzle).commands().for_each(|(command, time)| ultra.apply(command, time));
    assert!(ultra.game().table().last_lock.unwrap().award.perfect_clear);
    assert!(verdicts(&ultra).iter().all(|verdict| verdict.grade <= Grade::Good));
}

#[test]
fn a_cut_keeps_the_chain_and_the_garbage_and_its_hint_is_the_better_move() {
    let board = format!("#.........\n{WELL}\n{WELL}");
    let mut session = start(&[("mode", "versus"), ("board", &board), ("queue", "IIOSZJLT")]);
    play(&mut session, "crrrr.crrrr");
    session.apply(Command::Attack(20), 100);
    play(&mut session, ".");
    let (chain, waiting) = (session.game().panel().combo, session.game().table().incoming.waiting());
    play(&mut session, "lll");
    session.apply(Command::Attack(3), 200);
    play(&mut session, "l.");

    let (whole, better) = (replay(&session), verdicts(&session)[2].choices[0].moves[0]);
    let view = &Review::of(&whole).unwrap().turns[2].view;
    let again = Replay::read(&cut(&whole, view).unwrap()).unwrap();
    assert!(
        matches!(hint(again.clone(), &Objective::Own, Player { slides: true, flips: true }), Ok(Hint::Play(next, _)) if next.placement == better)
    );
    let game = Session::resume(again).game().clone();
    assert!(game.panel().back_to_back && waiting > 0);
    assert_eq!((game.panel().combo, game.table().incoming.waiting()), (chain, waiting));
    assert_eq!(Vec::from_iter(attacks(&whole, Some(view))), [(200, 3)]);
}

#[test]
fn lost_time_is_put_down_to_its_cause() {
    let mut session = start(&[("mode", "sprint"), ("queue", "OOOOOOOOOOOZII")]);
    let places = ["llll", "ll", "", "rr", "rrrr"];
    for piece in 0..13 {
        let keys = match piece {
            7 => "lrlr",
            11 => "",
            _ => places[piece % 5],
        };
        for key in keys.chars().chain(['.']) {
            let pause = if piece == 3 && key == '.' { 2100 } else { 100 };
            session.tick(session.game().table().time + pause);
            play(&mut session, &key.to_string());
        }
    }
    let delays = Review::of(&replay(&session)).unwrap().delays();
    let paused = Vec::from_iter((0..).zip(&delays).filter(|(_, delay)| delay.hesitation > 0.0));
    assert!(matches!(paused[..], [(3, delay)] if delay.hesitation == 2000.0), "{paused:?}");
    assert_eq!((delays[7].keys, delays[2].keys), (400.0, 0.0));
    assert!(delays.iter().all(|delay| delay.misdrop == 0.0), "no time went into mending the hole");
    let habits = Review::of(&replay(&session)).unwrap().habits();
    let habits = habits.iter().map(|habit| (habit.placement.x, habit.count, habit.fewest_keys.keys()));
    assert!(habits.eq([(0, 3, 1), (8, 2, 1), (4, 1, 0)]));
}

#[test]
fn no_time_is_blamed_beyond_what_the_game_took() {
    let mut session = start(&[("mode", "sprint")]);
    while session.game().table().end.is_none() {
        session.tick(session.game().table().time + 300);
        play(&mut session, ".");
    }
    let (took, delays) =
        (session.game().table().time as f64, Review::of(&replay(&session)).unwrap().delays());
    assert!(delays.iter().map(|delay| delay.hesitation + delay.keys + delay.misdrop).sum::<f64>() <= took);
    assert!(verdicts(&session).iter().all(|verdict| f64::from(verdict.cost) <= took / 1000.0));
}

#[test]
fn a_dt_cannon_is_named_and_its_roof_is_no_fault() {
    let review = Review::of(&Replay::read(include_str!("samples/dt-cannon.replay")).unwrap()).unwrap();
    let verdicts = Vec::from_iter((0..).map_while(|index| review.judge(index, Depth::Full)));
    assert!(
        verdicts[9].grade <= Grade::Good && verdicts.iter().all(|verdict| verdict.grade < Grade::Mistake)
    );
    assert_eq!((verdicts[1].book, verdicts[9].book), (Some("dt"), None));
}

#[test]
fn a_move_that_the_generator_does_not_know_is_judged_like_any_other() {
    let mut session = start(&[("mode", "ultra"), ("board", SLOT), ("queue", "OTSZJL"), ("hold", "false")]);
    play(&mut session, ".");
    let mut review = Review::of(&replay(&session)).unwrap();
    review.turns[0].played.placement.y += 3;
    assert!(review.judge(0, Depth::Full).unwrap().grade >= Grade::Mistake);
}

#[test]
fn a_lost_game_turns_on_its_last_chance() {
    let mut tower = start(&[("mode", "versus")]);
    tower.apply(Command::Attack(2), 0);
    while tower.game().table().end.is_none() {
        play(&mut tower, "l.");
    }
    let review = Review::of(&replay(&tower)).unwrap();
    let point = review.turning_point(&replay(&tower)).unwrap();
    assert!(
        point.index + 3 >= review.turns.len() && point.height >= 16 && point.open_columns == Some(5),
        "{point:?}"
    );

    // Four lines would cancel enough, but the I is laid on the well.
    let board = ["#########."; 14].join("\n");
    let mut buried =
        start(&[("mode", "versus"), ("board", &board), ("queue", "IOSZOSZOSZOSZ"), ("hold", "false")]);
    buried.apply(Command::Attack(7), 0);
    buried.tick(600);
    play(&mut buried, "rrr.");
    let point = Review::of(&replay(&buried)).unwrap().turning_point(&replay(&buried)).unwrap();
    assert_eq!((point.index, point.height, point.coming, point.open_columns), (0, 14, 7, None));
}

#[test]
fn the_par_digs_the_same_rows_in_few_pieces() {
    let mut session = start(&[("mode", "dig"), ("lines", "10")]);
    while session.game().table().end.is_none() {
        follow_hint(&mut session);
    }
    let dug = Vec::from_iter(Par::of(&replay(&session)));
    assert!(dug.is_sorted() && dug.last() == Some(&10) && dug.len() <= 28, "{dug:?}");
}
