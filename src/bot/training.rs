//! Trains the network by self-play. Each state's value is moved towards what a short search from it
//! finds, so the network learns to foresee the search, and the search then sees further.

use std::collections::VecDeque;
use std::sync::Arc;

use super::features::{self, Facts, Outlook};
use super::judge::Judge;
use super::network::{GAIN, Network, ONE, UNITS};
use super::search::{DEATH, Root, Search};
use super::{Bag, digging, state::State};
use crate::analysis::board::Board;
use crate::analysis::geometry::Rotations;
use crate::rules::scoring::Chain;
use crate::rules::{Deal, Kind, Queue, Random, Rules, Stream};

const REMEMBERED: usize = 400_000;
const LESSONS_A_STATE: usize = 14;
const DIG_ROWS: u8 = 9;
const GAME_LENGTH: u32 = 400;
const DIG_GAME_LENGTH: u32 = 60;
/// An error counts for no more than this, so that one surprise cannot wreck the weights.
const LARGEST_ERROR: f32 = 14.0;
/// The sizes of an imagined opponent's attacks.
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 4, 5, 5, 5, 6, 7, 10];

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub depth: usize,
    pub expansions: u32,
    pub rate: f32,
}

/// Totals for games alone, then for games under attack. In digging, the attack is rows dug.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub pieces: [u32; 2],
    pub attack: [u32; 2],
    pub deaths: [u32; 2],
    pub squared_error: f64,
    pub lessons: u32,
}

/// A game in progress.
struct Episode {
    state: State,
    queue: Queue,
    /// Each piece to come, with the bag as it stood before that piece was drawn.
    coming: VecDeque<(Kind, Bag)>,
    /// Attacks in a thousand pieces; none in a game alone.
    pressure: u32,
    pieces: u32,
}

impl Episode {
    fn new(random: &mut Random) -> Episode {
        let mut queue = Queue::new(crate::rules::Rules::Modern, &[], Deal::Bag, random.below(u32::MAX));
        let spare = queue.take();
        let coming = VecDeque::from([(queue.take(), Bag::FULL.without(spare))]);
        let state = State {
            board: Board::EMPTY,
            spare: Some(spare),
            chain: Chain::default(),
            waiting: 0,
            risen: 0,
            garbage: 0,
        };
        let pressure = if random.below(100) < 40 { 0 } else { 60 + random.below(130) };
        Episode { state, queue, coming, pressure, pieces: 0 }
    }

    /// Brings the garbage back up to its rows, each with its hole in another column than the last.
    fn refill(&mut self, random: &mut Random) -> bool {
        let mut has_room = true;
        while self.state.garbage < DIG_ROWS {
            let last = (!self.state.board.row(0)).trailing_zeros();
            has_room &= self
                .state
                .board
                .raise(((last + 1 + random.below(9 + u32::from(self.state.garbage == 0))) % 10) as usize);
            self.state.garbage += 1;
        }
        has_room
    }

    /// The next pieces, and the bag after them.
    fn view(&mut self, count: usize) -> (Vec<Kind>, Bag) {
        while let Some(&(kind, bag)) = self.coming.back().filter(|_| self.coming.len() <= count.max(6)) {
            self.coming.push_back((self.queue.take(), bag.without(kind)));
        }
        (self.coming.iter().take(count).map(|&(kind, _)| kind).collect(), self.coming[count].1)
    }
}

/// Which network is being trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Attack,
    AllSpin,
    Dig,
}

pub struct Trainer {
    course: Course,
    weights: Vec<[f32; UNITS]>,
    /// How often each fact has come up; rare ones learn faster.
    uses: Vec<f32>,
    network: Arc<Network>,
    memory: Vec<(Vec<u16>, f32)>,
    states: usize,
    random: Random,
    episode: Episode,
}

impl Trainer {
    /// Carries on from saved weights, or starts from hunches and a little noise.
    pub fn new(saved: Option<&[u8]>, seed: u32) -> Trainer {
        Trainer::of(Course::Attack, saved, seed)
    }

    pub fn of(course: Course, saved: Option<&[u8]>, seed: u32) -> Trainer {
        let mut random = Random::new(seed, Stream::Pieces);
        let network = Network::from_bytes(saved.unwrap_or_default());
        let mut weight = |whole: i16| {
            if saved.is_some() { f32::from(whole) / ONE } else { random.below(2001) as f32 / 2e4 - 0.05 }
        };
        let mut weights: Vec<_> = network.0.iter().map(|row| row.units().map(&mut weight)).collect();
        if course == Course::Dig {
            weights.truncate(digging::COUNT);
        } else if saved.is_none() {
            // Four units are kept above zero, where they are linear, and share the hunches between them.
            for (fact, row) in weights.iter_mut().enumerate() {
                let share = features::hunch(fact) / (4.0 * GAIN);
                let floor = if features::EVER_PRESENT.contains(&fact) { 30.0 } else { 0.0 };
                row[..2].fill(floor + share);
                row[UNITS - 2..].fill(floor - share);
            }
        }
        let episode = Episode::new(&mut random);
        Trainer {
            course,
            weights,
            uses: vec![0.0; features::COUNT],
            network: Arc::new(network),
            memory: Vec::new(),
            states: 0,
            random,
            episode,
        }
    }

    /// The weights as `weights.bin` holds them.
    pub fn bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flatten()
            .flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes())
            .collect()
    }

    /// Plays and learns from this many states, with the network as it now is.
    pub fn train(&mut self, states: u32, plan: Plan, progress: &mut Progress) {
        self.network = Arc::new(Network::from_bytes(&self.bytes()));
        for _ in 0..states {
            self.play(plan, progress);
            for _ in 0..LESSONS_A_STATE {
                let index = self.random.below(self.memory.len() as u32) as usize;
                progress.squared_error += f64::from(self.learn(index, plan.rate).powi(2));
                progress.lessons += 1;
            }
        }
    }

    fn play(&mut self, plan: Plan, progress: &mut Progress) {
        let judge = match self.course {
            Course::Attack => Judge::attack,
            Course::AllSpin => Judge::all_spin,
            Course::Dig => Judge::digging,
        }(self.network.clone());
        let Trainer { episode, random, .. } = self;
        episode.pressure *= u32::from(self.course != Course::Dig);
        if self.course == Course::AllSpin && episode.pieces == 0 {
            episode.state.chain = Chain::new(Rules::AllSpin, 0, 0);
        }
        let has_opponent = episode.pressure > 0;
        let mut is_alive = self.course != Course::Dig || episode.refill(random);
        let judged = episode.state;
        let hole = random.below(10) as usize;
        for _ in 0..std::mem::take(&mut episode.state.risen) {
            is_alive &= episode.state.board.raise(hole);
        }
        if random.below(1000) < episode.pressure {
            episode.state.waiting = episode.state.waiting.saturating_add(ATTACKS[random.below(12) as usize]);
        }

        let (pieces, bag) = episode.view(6);
        let root = Root { state: episode.state, pieces: &pieces, bag, has_opponent, depth: plan.depth };
        let mut search = Search::start(judge, &root, Rotations::PLAIN, |_| is_alive);
        search.think(plan.expansions);
        // The states at the end of a real search see few pieces ahead, or none.
        let (seen, bag) = episode.view((random.below(8) as usize).saturating_sub(2));
        self.remember(&judged, &seen, bag, has_opponent, search.best().map_or(DEATH, |best| best.value));

        // Following a whole line, or a worse move, brings up the states that a search judges but never plays.
        let Trainer { episode, random, .. } = self;
        let mut line = search.line();
        match random.below(100) {
            0..12 => {}
            roll @ 12..16 => {
                let others = search.other_moves();
                let among = if roll == 12 { others.len() } else { others.len().min(6) };
                line = others.get(random.below(among.max(1) as u32) as usize).copied().into_iter().collect();
            }
            _ => line.truncate(1),
        }
        let side = usize::from(has_opponent);
        for (&placement, &next) in line.iter().zip(&pieces) {
            let Some((state, _, attack)) = episode.state.after(placement, next) else { break };
            let attack = if self.course == Course::Dig {
                (episode.state.garbage - state.garbage).into()
            } else {
                attack
            };
            episode.state = state;
            episode.coming.pop_front();
            episode.pieces += 1;
            progress.pieces[side] += 1;
            progress.attack[side] += u32::from(attack);
        }
        progress.deaths[side] += u32::from(search.best().is_none());
        if search.best().is_none()
            || episode.pieces >= if self.course == Course::Dig { DIG_GAME_LENGTH } else { GAME_LENGTH }
        {
            *episode = Episode::new(random);
        }
    }

    /// Keeps a state's value, and that of its mirror image.
    fn remember(&mut self, state: &State, seen: &[Kind], bag: Bag, has_opponent: bool, value: f32) {
        let mirror = |kind| match kind {
            Kind::J => Kind::L,
            Kind::L => Kind::J,
            Kind::S => Kind::Z,
            Kind::Z => Kind::S,
            other => other,
        };
        let mut board = Board::EMPTY;
        for y in 0..state.board.height() {
            board.add(((state.board.row(y) as u16).reverse_bits() >> 6).into(), y);
        }
        let mirrored: Vec<_> = seen.iter().copied().map(mirror).collect();
        for (state, seen) in
            [(*state, seen), (State { board, spare: state.spare.map(mirror), ..*state }, &mirrored)]
        {
            let mut facts = Facts::default();
            let mut value = value;
            if self.course == Course::Dig {
                value -= digging::describe(&state, &mut facts);
            } else {
                features::describe(&state, &Outlook::new(seen, bag, has_opponent), &mut facts);
            }
            let facts = facts.all().to_vec();
            for &fact in &facts {
                self.uses[usize::from(fact)] += 1.0;
            }
            self.states += 1;
            // The memory grows with experience, so that early, poor values are soon forgotten.
            if self.memory.len() < REMEMBERED.min(2000 + self.states / 8) {
                self.memory.push((facts, value));
            } else {
                let place = self.random.below(self.memory.len() as u32) as usize;
                self.memory[place] = (facts, value);
            }
        }
    }

    /// One step of gradient descent. Returns the error before it.
    fn learn(&mut self, index: usize, rate: f32) -> f32 {
        let (facts, value) = &self.memory[index];
        let mut sums = [0.0; UNITS];
        for &fact in facts {
            sums.iter_mut().zip(self.weights[usize::from(fact)]).for_each(|(sum, weight)| *sum += weight);
        }
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| match (sums[unit] > 0.0, unit < UNITS / 2) {
            (false, _) => 0.0,
            (true, true) => GAIN,
            (true, false) => -GAIN,
        });
        let error = value - sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
        let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for &fact in facts {
            let rarity = (self.states as f32 / (10.0 * self.uses[usize::from(fact)])).sqrt().clamp(0.4, 5.0);
            let weights = self.weights[usize::from(fact)].iter_mut();
            weights.zip(slopes).for_each(|(weight, slope)| *weight += step * rarity * slope);
        }
        error
    }
}
