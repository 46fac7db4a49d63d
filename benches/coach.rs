//! How often the coach marks down each kind of move: `GAMES SEED`. The players are scripted, and know nothing of it.

use stackwell::analysis::board::{Board, Placement};
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::{self, Step};
use stackwell::analysis::placements::placements;
use stackwell::bot::coach::{Depth, Grade, Review};
use stackwell::bot::{Aim, Position, Search};
use stackwell::game::{Action, Command};
use stackwell::options::{Options, Value};
use stackwell::replay::{Replay, Session};
use stackwell::rules::{Random, Stream};

type Player = fn(&Session) -> Option<Placement>;

fn tap(session: &mut Session, action: Action) {
    session.apply(Command::Press(action), 0);
    session.apply(Command::Release(action), 0);
}

fn holes(board: Board) -> Board {
    board.with_all_below() & !board
}

fn heights(board: Board) -> [u32; 10] {
    std::array::from_fn(|x| (board.with_all_below() & Board::columns(x as i32, x as i32 + 1)).count())
}

fn board_of(session: &Session) -> Board {
    Board::of(&session.game().table().field)
}

fn after(mut board: Board, placement: Placement) -> Board {
    placement.apply(&mut board);
    board
}

/// Where the falling piece can be dropped straight down.
fn drops(session: &Session) -> Vec<Placement> {
    let (board, mut all) = (board_of(session), Vec::new());
    if let Some(piece) = session.game().table().piece {
        placements(&board, piece.kind, Rotations::PLAIN, &mut all);
    }
    all.retain(|placement| {
        placement.piece().cells().iter().all(|&(x, y)| heights(board)[x as usize] <= y as u32)
    });
    all
}

fn flat(session: &Session) -> Option<Placement> {
    drops(session).into_iter().min_by_key(|&placement| {
        let board = after(board_of(session), placement);
        let steps: u32 = heights(board).windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
        12 * holes(board).count() + steps + 2 * u32::from(placement.y)
    })
}

/// Counts the edges between full and empty cells.
fn smooth(session: &Session) -> Option<Placement> {
    drops(session).into_iter().min_by_key(|&placement| {
        let board = after(board_of(session), placement);
        let edges = (0..22).map(|y| {
            let (row, below) = (board.row(y), if y == 0 { 0x3ff } else { board.row(y - 1) });
            let walled = row << 1 | 0x801;
            ((walled ^ walled >> 1) & 0x7ff).count_ones() + 2 * (row ^ below).count_ones()
        });
        edges.sum::<u32>() + 2 * holes(board).count() + u32::from(placement.y)
    })
}

fn bot(session: &Session, aim: Aim) -> Option<Placement> {
    let pieces = [session.game().table().piece].into_iter().chain(session.game().panel().next).take(4);
    let mut position = Position::new(board_of(session), pieces.flatten().map(|piece| piece.kind).collect());
    position.hold = session.game().panel().hold.map(|piece| piece.kind);
    let mut search = Search::new(&position, aim);
    search.think(20);
    Some(search.best()?.placement)
}

/// Seals a hole or covers a well, where the piece had a clean place.
fn blunder(session: &Session, random: &mut Random) -> Option<Placement> {
    let (board, mut all) = (board_of(session), drops(session));
    all.iter().find(|&&placement| holes(after(board, placement)).count() <= holes(board).count())?;
    all.retain(|&placement| {
        let (mut placed, mut is_sealed) = (board, false);
        let has_cleared = placement.apply(&mut placed) > 0;
        let is_wall = |x: usize, y: usize| x > 9 || placed.row(y) >> x & 1 == 1;
        (holes(placed) & !holes(board))
            .for_each(|x, y| is_sealed |= is_wall(x.wrapping_sub(1), y) && is_wall(x + 1, y));
        is_sealed && !has_cleared
    });
    all.get(random.below(all.len().max(1) as u32) as usize).copied()
}

fn place(session: &mut Session, placement: Placement) -> Option<()> {
    if session.game().table().piece?.kind != placement.kind {
        tap(session, Action::Hold);
    }
    let table = session.game().table();
    for step in path::keys(
        &table.field,
        table.piece?,
        placement,
        path::Steering::taps(stackwell::rules::Rules::Modern, Rotations::PLAIN),
    )? {
        let action = match step {
            Step::Left => Action::Left,
            Step::Right => Action::Right,
            Step::Cw => Action::Cw,
            Step::Ccw => Action::Ccw,
            _ => Action::SoftDrop,
        };
        (0..if step == Step::Sonic { 40 } else { 1 }).for_each(|_| tap(session, action));
    }
    Some(())
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    Planted,
    /// Among tidy moves, a piece dropped where it appears.
    Blind,
    AllBlind,
}

/// Whether each slip was marked down or, with none, each move.
fn marks(mode: &str, player: Player, slip: Slip, seed: u32) -> Vec<bool> {
    let mut options = Options::default();
    options.set("mode", Value::Text(mode)).expect("it is a mode");
    let (mut session, mut random, mut chosen) =
        (Session::record(options, seed), Random::new(seed, Stream::Garbage), Vec::new());
    let first = 2 + random.below(12) as usize;
    for index in (0..60).take_while(|&index| slip != Slip::None || index < 30) {
        if session.game().table().end.is_some() {
            break;
        }
        let is_due = matches!(slip, Slip::None | Slip::AllBlind) || index % 14 == first;
        let planted = if is_due && slip == Slip::Planted { blunder(&session, &mut random) } else { None };
        if !(is_due && matches!(slip, Slip::Blind | Slip::AllBlind)) {
            planted.or_else(|| player(&session)).and_then(|placement| place(&mut session, placement));
        }
        chosen.extend((is_due && (slip != Slip::Planted || planted.is_some())).then_some(index));
        tap(&mut session, Action::HardDrop);
    }
    let review =
        session.replay().and_then(|text| Review::of(&Replay::read(&text)?)).expect("it was just played");
    Vec::from_iter(
        chosen
            .into_iter()
            .filter_map(|index| review.judge(index, Depth::Full))
            .map(|verdict| verdict.grade > Grade::Good),
    )
}

fn main() {
    let numbers = Vec::from_iter(std::env::args().filter_map(|word| word.parse::<u32>().ok()));
    let [games, seed] = numbers[..] else { return };
    let players: [(&str, &str, Player); 7] = [
        ("sprint", "flat", flat),
        ("sprint", "smooth", smooth),
        ("sprint", "bot", |session| bot(session, Aim::Lines)),
        ("ultra", "smooth", smooth),
        ("ultra", "bot", |session| bot(session, Aim::Attack)),
        ("dig", "smooth", smooth),
        ("dig", "bot", |session| bot(session, Aim::Dig)),
    ];
    for (mode, name, player) in players {
        let kinds = [
            ("own", Slip::None),
            ("planted", Slip::Planted),
            ("blind", Slip::Blind),
            ("all blind", Slip::AllBlind),
        ];
        let shares = kinds.map(|(kind, slip)| {
            let all = Vec::from_iter((seed..seed + games).flat_map(|seed| marks(mode, player, slip, seed)));
            let marked = all.iter().filter(|&&is_marked| is_marked).count();
            format!("{kind} {:.1}% of {}", 100.0 * marked as f64 / all.len() as f64, all.len())
        });
        println!("{mode}, {name}: {}", shares.join(", "));
    }
}
