use std::sync::Arc;

use super::sets::Recent;
use super::{Kind, Random, Rules, Stream};

pub const MAX_PREVIEWS: usize = 5;

/// How pieces are drawn once the chosen ones have run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// All seven in a random order, again and again.
    Bag,
    /// Any of the seven, every time.
    Uniform,
    /// None: the queue runs out.
    Nothing,
}

/// The pieces to come. It always looks [`MAX_PREVIEWS`] ahead, however many are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    upcoming: [Kind; MAX_PREVIEWS],
    /// Shared, so that a snapshot of a game doesn't copy a thousand pieces.
    chosen: Arc<[Kind]>,
    chosen_drawn: usize,
    deal: Deal,
    random: Random,
    /// The first `left_in_bag` of these are still to be drawn.
    bag: [Kind; 7],
    left_in_bag: usize,
    /// These may have a randomiser of their own, which goes by the pieces before.
    rules: Rules,
    recent: Recent,
}

/// Of the unseen end of what [`Queue::foresee`] gave, the pieces of the bag that has been started.
pub(crate) fn rest_of_bag(unseen: &[Kind]) -> &[Kind] {
    &unseen[..unseen.len() % Kind::ALL.len()]
}

impl Queue {
    pub fn new(rules: Rules, chosen: &[Kind], deal: Deal, seed: u32) -> Queue {
        let mut queue = Queue {
            upcoming: [Kind::I; MAX_PREVIEWS],
            chosen: chosen.into(),
            chosen_drawn: 0,
            deal,
            random: Random::new(seed, Stream::Pieces),
            bag: Kind::ALL,
            left_in_bag: 0,
            rules,
            recent: [None; 4],
        };
        queue.look_ahead();
        queue
    }

    /// Replaces all that was to come. A fresh deal follows the chosen pieces.
    pub fn restart(&mut self, chosen: &[Kind], deal: Deal) {
        (self.chosen, self.chosen_drawn, self.deal, self.left_in_bag) = (chosen.into(), 0, deal, 0);
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        for _ in 0..MAX_PREVIEWS {
            self.take();
        }
    }

    pub fn upcoming(&self) -> &[Kind] {
        let past_the_end =
            if self.deal == Deal::Nothing { self.chosen_drawn.saturating_sub(self.chosen.len()) } else { 0 };
        &self.upcoming[..MAX_PREVIEWS.saturating_sub(past_the_end)]
    }

    /// Which of the upcoming pieces begins a bag, if any does.
    pub fn bag_start(&self) -> Option<usize> {
        let has_bags = self.deal == Deal::Bag && self.rules.book().pick.is_none();
        let drawn = Kind::ALL.len() - self.left_in_bag;
        MAX_PREVIEWS.checked_sub(drawn).filter(|_| has_bags)
    }

    /// Adds the pieces to come until `pieces` has `most`, or has a few hundred and a bag has just ended.
    pub fn foresee(&self, pieces: &mut Vec<Kind>, most: usize) {
        const ENOUGH: usize = 200;
        pieces.extend_from_slice(self.upcoming());
        let mut rest = self.clone();
        while pieces.len() < most
            && (rest.chosen_drawn < rest.chosen.len()
                || rest.deal == Deal::Bag && (pieces.len() < ENOUGH || rest.left_in_bag > 0))
        {
            pieces.push(rest.draw());
        }
    }

    /// None once the queue has run out.
    pub fn try_take(&mut self) -> Option<Kind> {
        (!self.upcoming().is_empty()).then(|| self.take())
    }

    /// For a deal that never runs out.
    pub fn take(&mut self) -> Kind {
        let [first, second, third, fourth, fifth] = self.upcoming;
        self.upcoming = [second, third, fourth, fifth, self.draw()];
        first
    }

    fn draw(&mut self) -> Kind {
        let chosen = self.chosen.get(self.chosen_drawn).copied();
        self.chosen_drawn = self.chosen_drawn.saturating_add(1);
        if let Some(pick) = self.rules.book().pick {
            let kind = chosen.unwrap_or_else(|| pick(&self.recent, &mut self.random));
            self.recent = [Some(kind), self.recent[0], self.recent[1], self.recent[2]];
            return kind;
        }
        if let Some(kind) = chosen {
            return kind;
        }
        if self.left_in_bag == 0 || self.deal == Deal::Uniform {
            self.left_in_bag = self.bag.len();
        }
        let pick = self.random.below(self.left_in_bag as u32) as usize;
        self.left_in_bag -= 1;
        self.bag.swap(pick, self.left_in_bag);
        self.bag[self.left_in_bag]
    }
}
