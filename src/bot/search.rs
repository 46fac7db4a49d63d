//! A beam search that can stop at any moment. Each depth keeps its unexplored states in order of merit,
//! and every sweep from the root downwards explores the best few more at each, so the beam only widens.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};

use super::digging::garbage_rows;
use super::features::{Outlook, Profile};
use super::foresight::{ENDS, End, FIRST_GUESSES, Foresight};
use super::judge::{Judge, Measure};
use super::state::State;
use super::{Bag, Position};
use crate::analysis::board::Placement;
use crate::analysis::geometry::{OUTLINES, Rotations};
use crate::analysis::placements::judged_placements;
use crate::rules::Kind;

/// The value of topping out.
pub const DEATH: f32 = -35.0;
const MOST_DEPTH: usize = 12;
/// Only the best few children of a state below the root are kept.
const BROOD: usize = 10;
/// The beam stops widening here, and the rest of the time goes to [`Foresight`].
const MOST_NODES: usize = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Attack,
    Lines,
    Dig,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub placement: Placement,
    /// Whether to hold first.
    pub hold: bool,
    pub value: f32,
}

/// A placement from an explored state, and the merit of where it leads.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    value: f32,
    parent: u32,
    placement: Placement,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.partial_cmp(&other.value).unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Candidate {}

struct Node {
    state: State,
    earned: f32,
    came_by: Option<Candidate>,
}

/// The states that placing one piece of the queue leads to.
struct Layer {
    piece: Kind,
    outlook: Outlook,
    /// What this piece's attack is worth now.
    weight: f32,
    waiting: BinaryHeap<Candidate>,
    seen: HashSet<u64>,
    best: Option<Candidate>,
}

/// Whether a placement roofs over so much that it is not worth judging. A T-spin's roof is narrower.
#[inline]
fn is_reckless(profile: &Profile, placement: Placement) -> bool {
    let outline = &OUTLINES[placement.kind.index()][usize::from(placement.orientation % 4)];
    let (mut columns, mut cells) = (0, 0);
    for (x, y) in outline.cells {
        let is_underside = y == 0 || outline.mask >> ((y - 1) * 10 + x) & 1 == 0;
        let height = profile.heights[(usize::from(placement.x) + x as usize) % 16];
        let gap = (i32::from(placement.y) + y - i32::from(height)).max(0) * i32::from(is_underside);
        (columns, cells) = (columns + gap.min(1), cells + gap);
    }
    cells > if columns > 1 { 2 } else { 4 }
}

/// What a search starts from.
pub(super) struct Root<'a> {
    pub state: State,
    /// The pieces to come, apart from the spare.
    pub pieces: &'a [Kind],
    pub bag: Bag,
    pub has_opponent: bool,
    pub depth: usize,
    /// A first move that may be made, whether or not the generator knows it.
    pub first: Option<Placement>,
}

pub struct Search {
    judge: Judge,
    /// After the last piece in sight.
    bag: Bag,
    has_opponent: bool,
    foresight: Option<Foresight>,
    rotations: Rotations,
    falling: Option<Kind>,
    nodes: Vec<Node>,
    layers: Vec<Layer>,
    /// The layer being widened, and how many more of its states this sweep explores.
    sweep: (usize, usize),
    found: Vec<Placement>,
    children: Vec<Candidate>,
}

impl Search {
    pub fn new(position: &Position, aim: Aim) -> Search {
        Search::among(position, Judge::of(aim, position.chain.rules()), None, MOST_DEPTH)
    }

    /// A search whose first move is given.
    pub fn after(position: &Position, aim: Aim, first: Placement) -> Search {
        Search::among(position, Judge::of(aim, position.chain.rules()), Some(first), MOST_DEPTH)
    }

    /// It places no more than `depth` pieces.
    pub(super) fn among(position: &Position, judge: Judge, first: Option<Placement>, depth: usize) -> Search {
        let is_at_hand =
            |placement: Placement| !position.hold_used || position.queue.first() == Some(&placement.kind);
        let is_allowed = |placement| first.map_or_else(|| is_at_hand(placement), |first| placement == first);
        let (spare, pieces) = match (position.can_hold, position.hold, &position.queue[..]) {
            (true, None, [falling, rest @ ..]) if !rest.is_empty() => (Some(*falling), rest),
            (can_hold, hold, queue) => (hold.filter(|_| can_hold), queue),
        };
        let state = State {
            board: position.board,
            spare,
            chain: position.chain,
            waiting: position.garbage,
            risen: 0,
            scoring: position.scoring,
            garbage: if matches!(judge.measure, Measure::Digging(_)) {
                garbage_rows(&position.board)
            } else {
                0
            },
        };
        let Position { bag, has_opponent, .. } = *position;
        let root = Root { state, pieces, bag, has_opponent, depth: depth.min(MOST_DEPTH), first };
        let mut search = Search::start(judge, &root, position.rotations, &is_allowed);
        search.falling = position.queue.first().copied();
        search
    }

    pub(super) fn start(
        judge: Judge,
        root: &Root,
        rotations: Rotations,
        is_allowed: &dyn Fn(Placement) -> bool,
    ) -> Search {
        let discount = judge.discount;
        let layer = |(depth, &piece): (usize, &Kind)| Layer {
            piece,
            outlook: Outlook::new(&root.pieces[depth + 1..], root.bag, root.has_opponent),
            weight: discount.powi(depth as i32),
            waiting: BinaryHeap::new(),
            seen: HashSet::new(),
            best: None,
        };
        let mut search = Search {
            judge,
            bag: if root.pieces.len() > root.depth { Bag::FULL } else { root.bag },
            has_opponent: root.has_opponent,
            foresight: None,
            rotations,
            falling: None,
            nodes: vec![Node { state: root.state, earned: 0.0, came_by: None }],
            layers: root.pieces.iter().take(root.depth).enumerate().map(layer).collect(),
            sweep: (0, 1),
            found: Vec::new(),
            children: Vec::new(),
        };
        if !search.layers.is_empty() {
            search.expand(0, root.first, is_allowed);
        }
        search
    }

    /// Explores about this many states. Returns false once there is nothing left to learn.
    pub fn think(&mut self, expansions: u32) -> bool {
        let inner = self.layers.len().saturating_sub(1);
        for done in 0..expansions {
            if self.nodes.len() >= MOST_NODES {
                return self.look_further(expansions - done);
            }
            if self.layers[..inner].iter().all(|layer| layer.waiting.is_empty()) {
                return false;
            }
            while self.sweep.1 == 0 || self.layers[self.sweep.0].waiting.is_empty() {
                self.sweep = ((self.sweep.0 + 1) % inner, 1 + self.nodes.len() / (5 * inner));
            }
            self.sweep.1 -= 1;
            self.explore_best_of(self.sweep.0);
        }
        true
    }

    fn look_further(&mut self, mut expansions: u32) -> bool {
        let mut foresight = self.foresight.take().unwrap_or_else(|| self.best_ends());
        let mut has_more = true;
        while has_more && expansions > 0 {
            let used = foresight.step(&self.judge, self.rotations);
            (has_more, expansions) = (used.is_some(), expansions.saturating_sub(used.unwrap_or(0)));
        }
        self.foresight = Some(foresight);
        has_more
    }

    fn best_ends(&mut self) -> Foresight {
        let (depth, mut ends) = (self.layers.len() - 1, Vec::new());
        while let Some(leaf) = self.layers[depth].waiting.pop().filter(|_| ends.len() < ENDS) {
            let Some((state, earned)) = self.step(&self.nodes[leaf.parent as usize], depth, leaf.placement)
            else {
                continue;
            };
            if self.layers[depth].seen.insert(state.key()) {
                ends.push(End {
                    line: self.line_to(Some(leaf)),
                    state,
                    earned,
                    total: FIRST_GUESSES * leaf.value,
                });
            }
        }
        Foresight::new(ends, self.layers[depth].weight * self.judge.discount, self.bag, self.has_opponent)
    }

    fn explore_best_of(&mut self, depth: usize) {
        while let Some(candidate) = self.layers[depth].waiting.pop() {
            let parent = &self.nodes[candidate.parent as usize];
            let Some((state, earned)) = self.step(parent, depth, candidate.placement) else { continue };
            if self.layers[depth].seen.insert(state.key()) {
                self.nodes.push(Node { state, earned, came_by: Some(candidate) });
                return self.expand(depth + 1, None, &|_| true);
            }
        }
    }

    #[inline]
    fn step(&self, from: &Node, depth: usize, placement: Placement) -> Option<(State, f32)> {
        let layer = &self.layers[depth];
        let (state, _, attack) = from.state.after(placement, layer.piece)?;
        Some((state, from.earned + layer.weight * self.judge.reward(&from.state, &state, attack)))
    }

    /// Judges every child of the newest node.
    fn expand(&mut self, depth: usize, given: Option<Placement>, is_allowed: &dyn Fn(Placement) -> bool) {
        let parent = self.nodes.len() - 1;
        let (node, layer) = (&self.nodes[parent], &self.layers[depth]);
        self.found.clear();
        for kind in
            [Some(layer.piece), node.state.spare.filter(|&spare| spare != layer.piece)].into_iter().flatten()
        {
            judged_placements(
                node.state.chain.rules(),
                &node.state.board,
                kind,
                self.rotations,
                &mut self.found,
            );
        }
        self.found.extend(given.filter(|given| !self.found.contains(given)));
        let mut children = std::mem::take(&mut self.children);
        let profile = Profile::of(&node.state.board);
        for &placement in self.found.iter().filter(|&&placement| depth > 0 || is_allowed(placement)) {
            let Some((state, earned)) = self.step(node, depth, placement) else { continue };
            if depth > 0 && state.chain.clears_in_a_row() == 0 && is_reckless(&profile, placement) {
                continue;
            }
            let value = layer.weight * self.judge.discount * self.judge.value(&state, &layer.outlook);
            children.push(Candidate { value: earned + value, parent: parent as u32, placement });
        }

        let is_last = depth + 1 == self.layers.len();
        let layer = &mut self.layers[depth];
        layer.best = layer.best.max(children.iter().copied().max());
        if depth > 0 && !is_last && children.len() > BROOD {
            children.select_nth_unstable_by(BROOD, |a, b| b.cmp(a));
            children.truncate(BROOD);
        }
        if depth == 0 || !is_last {
            layer.waiting.extend(&children);
        } else {
            layer.waiting.extend(children.iter().max());
        }
        children.clear();
        self.children = children;
    }

    /// The end of the best line, as deep as the search has got.
    fn leaf(&self) -> Option<(usize, Candidate)> {
        self.layers.iter().enumerate().rev().find_map(|(depth, layer)| Some((depth, layer.best?)))
    }

    /// The best sequence of placements found.
    pub fn line(&self) -> Vec<Placement> {
        match self.foresight.as_ref().and_then(Foresight::best) {
            Some((line, _)) => line.to_vec(),
            None => self.line_to(self.leaf().map(|(_, candidate)| candidate)),
        }
    }

    fn line_to(&self, leaf: Option<Candidate>) -> Vec<Placement> {
        let steps = std::iter::successors(leaf, |step| self.nodes[step.parent as usize].came_by);
        let mut line: Vec<_> = steps.map(|step| step.placement).collect();
        line.reverse();
        line
    }

    /// None if every move tops out at once.
    pub fn best(&self) -> Option<Choice> {
        let (depth, leaf) = self.leaf()?;
        let placement = *self.line().first()?;
        let is_doomed = depth + 1 < self.layers.len()
            && self.layers[..=depth].iter().all(|layer| layer.waiting.is_empty());
        let value = if is_doomed {
            DEATH
        } else {
            self.foresight.as_ref().and_then(Foresight::best).map_or(leaf.value, |(_, value)| value)
        };
        Some(Choice { placement, hold: self.falling.is_some_and(|kind| kind != placement.kind), value })
    }

    /// Every first move, perhaps more than once: those of the best lines, and then the rest by how they look.
    pub(super) fn promising_moves(&self) -> Vec<Placement> {
        const LINES: usize = 8;
        let mut moves = Vec::from_iter(self.line().first().copied());
        if let [_, .., last] = &self.layers[..] {
            let ends = last.waiting.clone().into_sorted_vec();
            moves.extend(ends.into_iter().rev().take(LINES).map(|end| self.line_to(Some(end))[0]));
        }
        let explored = self.nodes.iter().filter_map(|node| node.came_by).filter(|step| step.parent == 0);
        moves.extend(explored.map(|step| step.placement));
        moves.extend(self.other_moves());
        moves
    }

    /// The first moves that have not been explored, best first.
    pub(super) fn other_moves(&self) -> Vec<Placement> {
        let sorted =
            self.layers.first().map(|layer| layer.waiting.clone()).unwrap_or_default().into_sorted_vec();
        sorted.iter().rev().map(|candidate| candidate.placement).collect()
    }

    pub fn explored(&self) -> usize {
        self.nodes.len()
    }
}
