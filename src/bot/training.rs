//! Trains the network by self-play. Each state's value is moved towards what a short search from it
//! finds, so the network learns to foresee the search, and the search then sees further.

use std::collections::VecDeque;
use std::sync::Arc;

use super::features::{self, Facts, Outlook};
use super::judge::Judge;
use super::network::{Course, GAIN, Network, ONE, UNITS, Weights};
use super::search::{Choice, DEATH, Root, Search};
use super::{Bag, Scoring, digging, packing, state::State};
use crate::analysis::board::Board;
use crate::analysis::geometry::Rotations;
use crate::rules::scoring::Chain;
use crate::rules::{Deal, Kind, Queue, Random, Rules, Stream};

const REMEMBERED: usize = 400_000;
const LESSONS_A_STATE: usize = 6;
const DIG_ROWS: u8 = 9;
const GAME_LENGTH: u32 = 400;
const DIG_GAME_LENGTH: u32 = 60;
/// An error counts for no more than this, so that one surprise cannot wreck the weights.
const LARGEST_ERROR: f32 = 14.0;
/// The sizes of an imagined opponent's attacks.
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 4, 5, 5, 5, 6, 7, 10];
/// In a hundred attacks, so many are followed at once by another, as in a combo.
const FOLLOW_UPS: u32 = 30;
/// A fact that comes up in at least this share of states has its weights rounded to these steps: for attack, and for digging.
const STEPS: [(f32, [u8; 2]); 4] = [(0.02, [5, 3]), (0.003, [12, 7]), (0.0003, [34, 16]), (0.0, [90, 36])];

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
    /// Whether the player is not shown the lines that wait.
    is_blind: bool,
    has_follow_up: bool,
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
            scoring: Scoring::Own,
        };
        let pressure = if random.below(100) < 30 { 0 } else { 50 + random.below(150) };
        let is_blind = random.below(2) == 0;
        Episode { state, queue, coming, pressure, is_blind, has_follow_up: false, pieces: 0 }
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

pub struct Trainer {
    course: Course,
    weights: Vec<[f32; UNITS]>,
    mirrors: Vec<usize>,
    /// How often each fact has come up; rare ones learn faster.
    uses: Vec<f64>,
    network: Arc<Network>,
    memory: Vec<(Facts, f32)>,
    states: usize,
    random: Random,
    episode: Episode,
}

impl Trainer {
    /// Carries on from saved weights, or starts from hunches and a little noise.
    pub fn new(course: Course, saved: Option<&[u8]>, seed: u32) -> Trainer {
        let (mut random, mirrors) = (Random::new(seed, Stream::Pieces), course.mirrors());
        let mut weights = Vec::from_iter(
            packing::unpack(saved.unwrap_or_default())
                .iter()
                .map(|row| row.map(|whole| f32::from(whole) / ONE)),
        );
        weights
            .resize_with(mirrors.len(), || std::array::from_fn(|_| random.below(2001) as f32 / 2e4 - 0.05));
        if saved.is_none() && course != Course::Dig {
            // Four units are kept above zero, where they are linear, and share the hunches between them.
            for (fact, row) in weights.iter_mut().enumerate() {
                let share = features::hunch(fact) / (8.0 * GAIN);
                let floor = if features::EVER_PRESENT.contains(&fact) { 30.0 } else { 0.0 };
                row[..2].fill(floor + share);
                row[UNITS - 2..].fill(floor - share);
            }
        }
        let episode = Episode::new(&mut random);
        Trainer {
            course,
            weights,
            uses: vec![0.0; mirrors.len()],
            mirrors,
            network: Arc::new(Network::new(course, &[])),
            memory: Vec::new(),
            states: 0,
            random,
            episode,
        }
    }

    fn whole_weights(&self) -> impl Iterator<Item = Weights> {
        self.weights.iter().map(|row| row.map(|weight| (weight * ONE).round() as i16))
    }

    /// The weights as a file. Rounded, it is small enough to ship, but a poor start for more training.
    pub fn file(&self, is_rounded: bool) -> Vec<u8> {
        let step = |uses: &f64| {
            let share = (uses / (2 * self.states) as f64) as f32;
            let steps = STEPS.iter().find(|&&(least, _)| is_rounded && share >= least);
            steps.map_or(1, |(_, steps)| steps[usize::from(self.course == Course::Dig)])
        };
        packing::pack(self.whole_weights().zip(self.uses.iter().map(step)))
    }

    /// Plays and learns from this many states, with the network as it now is.
    pub fn train(&mut self, states: u32, plan: Plan, progress: &mut Progress) {
        self.network = Arc::new(Network::new(self.course, &Vec::from_iter(self.whole_weights())));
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
        let judge = Judge::with(self.course, self.network.clone());
        let Trainer { episode, random, .. } = self;
        episode.pressure *= u32::from(self.course != Course::Dig);
        if self.course == Course::AllSpin && episode.pieces == 0 {
            episode.state.chain = Chain::new(Rules::AllSpin, 0, 0);
        }
        let has_opponent = episode.pressure > 0;
        let mut is_alive = self.course != Course::Dig || episode.refill(random);
        let seen =
            |state: State, is_blind| State { waiting: if is_blind { 0 } else { state.waiting }, ..state };
        let judged = seen(episode.state, episode.is_blind);
        let hole = random.below(10) as usize;
        for _ in 0..std::mem::take(&mut episode.state.risen) {
            is_alive &= episode.state.board.raise(hole);
        }
        if std::mem::take(&mut episode.has_follow_up) || random.below(1000) < episode.pressure {
            episode.has_follow_up = random.below(100) < FOLLOW_UPS;
            episode.state.waiting = episode.state.waiting.saturating_add(ATTACKS[random.below(12) as usize]);
        }

        let (pieces, bag) = episode.view(6);
        let root = Root {
            state: seen(episode.state, episode.is_blind),
            pieces: &pieces,
            bag,
            has_opponent,
            depth: plan.depth,
            first: None,
        };
        let mut search = Search::start(judge, &root, Rotations::PLAIN, &|_| is_alive);
        search.think(plan.expansions);
        // Lines that were not shown can still kill.
        let survives = |best: &Choice| episode.state.after(best.placement, pieces[0]).is_some();
        let value = search.best().filter(survives).map_or(DEATH, |best| best.value);
        // The states at the end of a real search see few pieces ahead, or none.
        let (seen, bag) = episode.view((random.below(8) as usize).saturating_sub(2));
        self.remember(&judged, &seen, bag, has_opponent, value);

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
        let mut has_died = search.best().is_none();
        for (&placement, &next) in line.iter().zip(&pieces) {
            let Some((state, _, attack)) = episode.state.after(placement, next) else {
                has_died = true;
                break;
            };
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
        progress.deaths[side] += u32::from(has_died);
        if has_died
            || episode.pieces >= if self.course == Course::Dig { DIG_GAME_LENGTH } else { GAME_LENGTH }
        {
            *episode = Episode::new(random);
        }
    }

    fn remember(&mut self, state: &State, seen: &[Kind], bag: Bag, has_opponent: bool, mut value: f32) {
        let mut facts = Facts::default();
        if self.course == Course::Dig {
            value -= digging::describe(state, &mut facts);
        } else {
            features::describe(state, &Outlook::new(seen, bag, has_opponent), &mut facts);
        }
        for &fact in facts.all() {
            self.uses[usize::from(fact)] += 1.0;
            self.uses[self.mirrors[usize::from(fact)]] += 1.0;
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

    /// One step of gradient descent. Returns the error before it.
    fn learn(&mut self, index: usize, rate: f32) -> f32 {
        let (facts, value) = &self.memory[index];
        let rows = || facts.all().iter().map(|&fact| [usize::from(fact), self.mirrors[usize::from(fact)]]);
        let mut sums = [[0.0; UNITS]; 2];
        for pair in rows() {
            for (sums, row) in sums.iter_mut().zip(pair) {
                sums.iter_mut().zip(&self.weights[row]).for_each(|(sum, weight)| *sum += weight);
            }
        }
        let slopes: [[f32; UNITS]; 2] = sums.map(|sums| {
            std::array::from_fn(|unit| {
                f32::from(sums[unit] > 0.0) * if unit < UNITS / 2 { GAIN } else { -GAIN }
            })
        });
        let guess: f32 =
            sums.as_flattened().iter().zip(slopes.as_flattened()).map(|(sum, slope)| sum * slope).sum();
        let step = rate * (value - guess).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for pair in rows() {
            let rarity = (self.states as f32 / (5.0 * self.uses[pair[0]] as f32)).sqrt().clamp(0.4, 5.0);
            for (slopes, row) in slopes.iter().zip(pair) {
                self.weights[row]
                    .iter_mut()
                    .zip(slopes)
                    .for_each(|(weight, slope)| *weight += step * rarity * slope);
            }
        }
        value - guess
    }
}
