//! The crate's released public items. This file only grows: if it stops compiling, so do users' programs.
#![cfg(all(feature = "fumen", feature = "tools", not(target_arch = "wasm32")))]
#![allow(dead_code, unused_imports)]

use stackwell::records::{Store, Unavailable};

/// Methods and associated constants.
macro_rules! members {
    ($type:ty: $($name:ident)*) => { $(let _ = <$type>::$name;)* };
}

macro_rules! fields {
    ($type:ident: $($name:ident)*) => { let _ = |$type { $($name: _,)* .. }: $type| (); };
}

/// Users can build these structs, so a new field is a break too.
macro_rules! all_fields {
    ($type:ident: $($name:ident)*) => { let _ = |$type { $($name: _,)* }: $type| (); };
}

/// Users can match on all of them, so a new variant is a break too.
macro_rules! variants {
    ($type:ident: $($name:ident)*) => { let _ = |value: $type| match value { $($type::$name { .. } => (),)* }; };
}

struct Memory;

impl Store for Memory {
    fn get(&self, _: &str) -> Result<Option<String>, Unavailable> {
        Ok(None)
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), Unavailable> {
        Ok(())
    }
}

fn stackwell() {
    use stackwell::Error;
    members!(Error: message);
}

fn analysis_bits() {
    use stackwell::analysis::bits::{Bits, FULL_ROW, ROWS_A_WORD, WORD, WORD_BITS};
    members!(Bits<1>: EMPTY ROWS columns rows_from top_rows cell is_empty count row moved slid with_all_below height add clear_full_rows);
    members!(stackwell::analysis::board::Board: of field raise);
}

fn analysis_board() {
    use stackwell::analysis::board::{Board, Placement, WORDS};
    members!(Placement: of piece);
    all_fields!(Placement: kind orientation x y spin);
}

fn analysis_finesse() {
    use stackwell::analysis::finesse::{Path, Step, shorter, shortest};
    variants!(Step: Left Right SlideLeft SlideRight Cw Ccw);
    members!(Path: digits keys steps);
}

fn analysis_geometry() {
    use stackwell::analysis::geometry::{Geometry, OUTLINES, Outline, Rotations, Tries};
    members!(Rotations: PLAIN);
    all_fields!(Rotations: kicks flips);
    all_fields!(Outline: cells mask width corner);
    all_fields!(Tries: count steps);
    members!(Geometry: of);
    all_fields!(Geometry: kind outlines distinct turns);
}

fn analysis_path() {
    use stackwell::analysis::path::{Step, entry, keys, keys_with_slides};
    members!(Step: name take);
    variants!(Step: Left Right Cw Ccw Flip Sonic Down SlideLeft SlideRight);
}

fn analysis_perft() {
    use stackwell::analysis::perft::perft;
}

fn analysis_placements() {
    use stackwell::analysis::placements::placements;
}

fn bot() {
    use stackwell::bot::{Aim, Bag, Choice, Position, Search};
    members!(Bag: FULL kinds contains size without);
    members!(Position: new reveal play);
    all_fields!(Position: board queue hold can_hold hold_used chain bag garbage has_opponent rotations);
    variants!(Aim: Attack Lines Dig);
    all_fields!(Choice: placement hold value);
    members!(Search: new after think line best explored);
}

fn bot_coach() {
    use stackwell::bot::coach::{Grade, Hint, MAX_TURNS, Move, Reason, Review, Turn, Verdict, View, hint};
    variants!(Hint: Play Impossible NotFound);
    members!(Reason: name);
    variants!(Reason: ToppedOut MissedPerfectClear MissedSpinSingle MissedSpinDouble MissedSpinTriple MissedTetris BlockedWell SpoiledSlot Hole BuriedHole BrokeBackToBack MissedClear TooHigh Rough Outlook);
    members!(Grade: name);
    variants!(Grade: Best Good Inaccuracy Mistake Blunder);
    members!(Review: of judge);
    all_fields!(Review: aim turns);
    all_fields!(Verdict: grade loss better reason);
    all_fields!(Move: placement hold);
    fields!(Turn: number view played end);
    members!(View: visible held position after);
    fields!(View: time field queue previews hold hold_used chain rotations);
}

fn bot_messages() {
    use stackwell::bot::messages::{FromBot, LONGEST_MESSAGE, Move, Randomizer, Start, ToBot};
    variants!(ToBot: Rules Start Suggest Play NewPiece Stop Quit Unknown);
    all_fields!(Start: hold queue combo back_to_back board randomizer garbage skill seed);
    variants!(Randomizer: SevenBag Unknown);
    variants!(FromBot: Info Ready Suggestion Error Unknown);
    members!(Move: of placement);
    fields!(Move: keys);
}

fn bot_protocol() {
    use stackwell::bot::protocol::Bot;
    members!(Bot: new info receive think);
    fields!(Bot: has_quit);
}

fn bot_training() {
    use stackwell::bot::training::{Plan, Progress, Trainer};
    all_fields!(Plan: depth expansions rate);
    all_fields!(Progress: pieces attack deaths squared_error lessons);
    members!(Trainer: new bytes train);
}

fn frame() {
    use stackwell::frame::{CELLS, FALLING, FRAME_BYTES, GHOST, pack, pack_event, pack_options};
}

fn fumen() {
    use stackwell::fumen::{
        Attributes, Diagram, MAX_LENGTH, MAX_PAGES, Page, decode, encode, pages_of_replay, piece_covering,
        rows_of,
    };
    all_fields!(Attributes: fumen board queue hold goal);
    members!(Diagram: read);
    all_fields!(Diagram: board queue hold goal target pages);
    all_fields!(Page: board piece comment is_unlocked);
}

fn game() {
    use stackwell::game::{
        Action, Command, End, Event, GARBAGE_DELAY, Game, Holes, Incoming, Keys, Lock, MAX_EVENTS, MAX_RISE,
        MAX_TIME, MAX_UNDO, MAX_WAITING, Panel, Table, Time,
    };
    members!(Action: ALL repeats);
    variants!(Action: Left Right SoftDrop HardDrop Cw Ccw Flip Hold);
    variants!(Command: Press Release Charge ReleaseAll SetHandling Garbage Attack Win Undo Redo Edit);
    members!(Keys: contains bits);
    variants!(Event: Move Turn Hold SoftDrop HardDrop Lock Clear Fault Garbage LevelUp End);
    all_fields!(Lock: piece rows award);
    members!(Holes: row);
    members!(Incoming: waiting);
    fields!(Incoming: received sent);
    variants!(End: BlockOut LockOut PushOut Goal OutOfPieces);
    members!(Table: progress next_row rise_at lines_left);
    fields!(Table: mode goal length time_limit time field piece score lines level pieces attack keys faults last_lock end incoming);
    all_fields!(Panel: ghost centre next hold hold_enabled hold_used lock_left combo back_to_back);
    members!(Game: new can_undo can_redo table panel keys handling take_event next_due tick apply position);
}

fn options() {
    use stackwell::options::{
        Edit, GarbageRule, Goal, Handling, Hold, Length, MAX_QUEUE, Mode, ModeRules, Options, RuleSet,
        SoftDrop, Value, read_board, read_queue,
    };
    members!(Edit: set);
    members!(Goal: name);
    variants!(Goal: Lines TSpinSingle TSpinDouble TSpinTriple Tetris PerfectClear Match);
    members!(Handling: set);
    variants!(SoftDrop: Times Instant);
    variants!(GarbageRule: None Refilled Timed Sent);
    members!(Mode: ALL rules);
    variants!(Mode: Marathon Classic Practice Sprint Ultra Dig Survival Versus);
    all_fields!(ModeRules: name rule_set length time_limit garbage lock_delay has_levels has_gravity keeps_records has_undo);
    variants!(RuleSet: Modern Classic);
    variants!(Value: Whole Infinity Flag Text Other);
    variants!(Hold: Off Empty Piece);
    variants!(Length: Lines Endless);
    members!(Options: set check goal set_handling mode daily fixed_seed length start_level lock_delay is_prearranged);
}

fn records() {
    use stackwell::records::{
        ASIDE_KEY, Book, DAILIES, Entry, HISTORY, KEPT, Key, Measure, Problem, REPLAYS_KEY, ROOM, Records,
        SAVE_KEY, Shelf, Store, Unavailable, Verdict,
    };
    members!(Book: entries totals merge write read);
    all_fields!(Entry: key score time lines pieces date replay);
    members!(Key: of day mode measure);
    variants!(Measure: Score Time Lines);
    members!(Shelf: read find write);
    variants!(Problem: Unavailable SetAside);
    variants!(Verdict: NotEligible Entered NewBest);
    members!(Records<Memory>: open problem book replays best best_replay submit merge);
}

fn records_archive() {
    use stackwell::records::archive::{Refusal, import, ranked};
    variants!(Refusal: Damaged CutOff Newer TooLarge Unsaved);
}

fn replay() {
    use stackwell::replay::{Cursor, Refusal, Replay, Session};
    members!(Session: record watch resume branch watched seek ending game options seed is_playback take_event is_quiet_until tick apply replay);
    members!(Replay: seek locks read open end_time start commands play);
    all_fields!(Refusal: code message);
}

fn rules() {
    use stackwell::rules::{
        Cell, Deal, EMPTY, Field, GARBAGE, HEIGHT, Kind, MAX_PREVIEWS, Piece, Queue, Random, Shape, Stream,
        WELL_HEIGHT, WIDTH,
    };
    members!(Field: rows stack_height outline is_blocked fits drop_distance place clear_full_rows raise);
    members!(Kind: ALL from_number from_letter letter);
    variants!(Kind: I J L O S T Z);
    members!(Piece: cells bottom moved);
    all_fields!(Piece: kind orientation shape x y);
    members!(Shape: mask);
    variants!(Deal: Bag Uniform Nothing);
    members!(Queue: new restart upcoming foresee try_take take);
    members!(Random: new branch below);
    variants!(Stream: Pieces Garbage Daily);
}

fn rules_classic() {
    use stackwell::rules::classic::{POINTS, first_state, fits, spawn, speed, swapped, turned};
}

fn rules_scoring() {
    use stackwell::rules::scoring::{
        Award, BACK_TO_BACK_PERFECT_CLEAR, COMBO_STEP, Chain, FULL_SPIN, HARD_DROP_ROW, MINI_SPIN,
        PERFECT_CLEAR, PLAIN, SOFT_DROP_ROW, Spin,
    };
    variants!(Spin: None Mini Full);
    all_fields!(Award: lines spin back_to_back combo perfect_clear attack points);
    members!(Chain: new clears_in_a_row combo is_back_to_back_ready award);
}

fn rules_srs() {
    use stackwell::rules::srs::{
        Kick, Kicks, T_CORNERS, Turn, centre, enter, offsets, shape, spawn, spin, turn,
    };
    variants!(Kicks: Srs SrsPlus);
    variants!(Turn: Clockwise Flip Anticlockwise);
    variants!(Kick: Ordinary Last);
}

fn versus() {
    use stackwell::versus::advance;
}
