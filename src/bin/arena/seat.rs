//! One player's side of a refereed game.

use std::collections::VecDeque;
use std::time::Duration;

use stackwell::analysis::board::{Board, Placement};
use stackwell::analysis::placements::placements;
use stackwell::bot::Position;
use stackwell::bot::messages::{Move, Randomizer, Start, ToBot};
use stackwell::game::{GARBAGE_DELAY, MAX_RISE, Time};
use stackwell::rules::{Deal, HEIGHT, Kind, MAX_PREVIEWS, Queue, Random, Stream, WELL_HEIGHT, WIDTH};

use crate::process::Process;

pub struct Seat {
    position: Position,
    queue: Queue,
    holes: Random,
    /// Each attack's lines, hole, and the time from which it may rise.
    waiting: VecDeque<(u32, usize, Time)>,
    news: Vec<ToBot>,
    pub pieces: u32,
    pub attack: u32,
}

impl Seat {
    pub fn new(seed: u32) -> Seat {
        let mut seat = Seat {
            position: Position::new(Board::EMPTY, Vec::new()),
            queue: Queue::new(stackwell::rules::Rules::Modern, &[], Deal::Bag, seed),
            holes: Random::new(seed, Stream::Garbage),
            waiting: VecDeque::new(),
            news: Vec::new(),
            pieces: 0,
            attack: 0,
        };
        seat.deal();
        seat.restart();
        seat
    }

    fn deal(&mut self) {
        while self.position.queue.len() <= MAX_PREVIEWS {
            let kind = self.queue.take();
            self.position.reveal(kind);
            self.news.push(ToBot::NewPiece { piece: kind.letter() });
        }
    }

    /// The protocol has no message for garbage, so the bot is told the whole position again.
    fn restart(&mut self) {
        let Position { board, queue, hold, chain, bag, .. } = &self.position;
        let start = Start {
            hold: hold.map(Kind::letter),
            queue: queue.iter().map(|kind| kind.letter()).collect(),
            combo: chain.clears_in_a_row(),
            back_to_back: chain.is_back_to_back_ready(),
            board: (0..HEIGHT)
                .map(|y| std::array::from_fn(|x| (board.row(y) >> x & 1 == 1).then_some('G')))
                .collect(),
            randomizer: Randomizer::SevenBag { bag_state: bag.kinds().map(Kind::letter).collect() },
            ..Start::default()
        };
        self.news = vec![ToBot::Stop, ToBot::Start(start)];
    }

    pub fn receive(&mut self, lines: u32, time: Time) {
        if lines > 0 {
            self.waiting.push_back((lines, self.holes.below(WIDTH as u32) as usize, time + GARBAGE_DELAY));
        }
    }

    /// The move as our rules allow it: with the spin that it claims if that can be had, or else another.
    fn legal(&self, wanted: &Move) -> Option<Placement> {
        let wanted = wanted.placement()?;
        self.position.clone().play(wanted)?;
        let mut found = Vec::new();
        placements(&self.position.board, wanted.kind, self.position.rotations, &mut found);
        found.retain(|&other| Placement { spin: wanted.spin, ..other } == wanted);
        found.into_iter().max_by_key(|other| other.spin == wanted.spin)
    }

    /// Plays one piece at this game time. Gives the lines sent, or None if the game is lost.
    pub fn play(&mut self, bot: &mut Process, thought: Duration, time: Time) -> Result<Option<u32>, String> {
        let field = self.position.board.field();
        if stackwell::rules::srs::enter(&field, self.position.queue[0]).is_none() {
            return Ok(None);
        }
        let moves = bot.turn(&std::mem::take(&mut self.news), thought)?;
        let Some((played, placement)) =
            moves.into_iter().find_map(|wanted| self.legal(&wanted).map(|legal| (wanted, legal)))
        else {
            return Ok(None);
        };
        let Some(award) = self.position.play(placement) else { unreachable!("it was legal") };
        self.pieces += 1;
        self.attack += u32::from(award.attack);
        self.news.push(ToBot::Play { played });
        self.deal();

        let sent = self.cancel(award.attack.into());
        let is_alive = usize::from(placement.y) < WELL_HEIGHT && (award.lines > 0 || self.rise(time));
        Ok(is_alive.then_some(sent))
    }

    fn cancel(&mut self, mut attack: u32) -> u32 {
        for (lines, ..) in &mut self.waiting {
            let cancelled = attack.min(*lines);
            (*lines, attack) = (*lines - cancelled, attack - cancelled);
        }
        attack
    }

    /// Returns false if a block is pushed out at the top.
    fn rise(&mut self, time: Time) -> bool {
        let (mut risen, mut has_room) = (0, true);
        for (lines, hole, _) in self.waiting.iter_mut().take_while(|(.., from)| *from <= time) {
            while *lines > 0 && risen < MAX_RISE {
                has_room &= self.position.board.raise(*hole);
                (*lines, risen) = (*lines - 1, risen + 1);
            }
        }
        self.waiting.retain(|&(lines, ..)| lines > 0);
        if risen > 0 {
            self.restart();
        }
        has_room
    }
}
