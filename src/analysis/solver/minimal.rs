//! The fewest solutions that cover every solved queue: an exact set cover, by branch and bound.
//! A *need* is the solutions of one queue, of which one must be chosen.

type Need = Vec<u32>;

/// The search gives up its proof after about so many simple steps: a second or two.
const MOST_WORK: u64 = 1_500_000_000;
/// Comparing every pair of more lists than this would use all of that.
const MOST_COMPARED: usize = 20_000;

struct Search {
    solutions: usize,
    best: Vec<u32>,
    work: u64,
}

/// For each of `count` members, the lists that it is in.
pub fn transposed<'a>(lists: impl Iterator<Item = &'a Vec<u32>>, count: usize) -> Vec<Vec<u32>> {
    let mut all = vec![Vec::new(); count];
    for (index, list) in (0..).zip(lists) {
        list.iter().for_each(|&member| all[member as usize].push(index));
    }
    all
}

fn signature(list: &[u32]) -> u128 {
    list.iter().fold(0, |bits, member| bits | 1 << (member % 128))
}

/// Both are sorted.
fn is_within(small: &[u32], large: &[u32]) -> bool {
    let mut rest = large.iter();
    small.iter().all(|member| rest.find(|&other| other >= member) == Some(member))
}

impl Search {
    /// Takes the solutions that have no rival, and drops the needs and solutions that others make pointless.
    fn reduce(&mut self, needs: &mut Vec<Need>, chosen: &mut Vec<u32>) {
        loop {
            let size = needs.iter().map(Vec::len).sum::<usize>();
            needs.sort_unstable_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
            needs.dedup();
            let forced = Vec::from_iter(needs.iter().take_while(|need| need.len() == 1).map(|need| need[0]));
            needs.retain(|need| !need.iter().any(|solution| forced.binary_search(solution).is_ok()));
            chosen.extend(forced);
            self.work += 8 * size as u64;
            if needs.len() > MOST_COMPARED || self.work > MOST_WORK {
                return;
            }
            let mut kept = Vec::<(u128, Need)>::new();
            for need in needs.drain(..) {
                let bits = signature(&need);
                self.work += kept.len() as u64;
                if !kept.iter().any(|(other, smaller)| other & !bits == 0 && is_within(smaller, &need)) {
                    kept.push((bits, need));
                }
            }
            needs.extend(kept.into_iter().map(|(_, need)| need));

            let uses = transposed(needs.iter(), self.solutions);
            let is_outdone = |solution: u32| {
                let own = &uses[solution as usize];
                let outdoes = |&other: &u32| {
                    let theirs = &uses[other as usize];
                    (theirs.len(), other) > (own.len(), solution) && is_within(own, theirs)
                };
                own.first().is_some_and(|&first| needs[first as usize].iter().any(outdoes))
            };
            let outdone = Vec::from_iter((0..self.solutions as u32).map(is_outdone));
            needs.iter_mut().for_each(|need| need.retain(|&solution| !outdone[solution as usize]));
            if needs.iter().map(Vec::len).sum::<usize>() == size {
                return;
            }
        }
    }

    /// A lower bound on the solutions still needed, by Lagrangian relaxation, and what choosing each would add to it.
    fn bound(&mut self, needs: &[Need], room: f64) -> (f64, Vec<f64>) {
        let uses = transposed(needs.iter(), self.solutions);
        let busiest =
            |need: &Need| need.iter().map(|&solution| uses[solution as usize].len()).max().unwrap_or(1);
        let mut prices = Vec::from_iter(needs.iter().map(|need| 1.0 / busiest(need) as f64));
        let (mut best, mut stride) = ((0.0, vec![0.0; self.solutions]), 1.5);
        for _ in 0..120 {
            let cost = |own: &Vec<u32>| 1.0 - own.iter().map(|&need| prices[need as usize]).sum::<f64>();
            let costs = Vec::from_iter(uses.iter().map(cost));
            let bound = prices.iter().sum::<f64>() + costs.iter().map(|cost| cost.min(0.0)).sum::<f64>();
            let lack = |need: &Need| {
                1.0 - need.iter().filter(|&&solution| costs[solution as usize] < 0.0).count() as f64
            };
            let lacks = Vec::from_iter(needs.iter().map(lack));
            self.work += (self.solutions + 3 * needs.iter().map(Vec::len).sum::<usize>()) as u64;
            if bound > best.0 {
                best = (bound, costs)
            } else {
                stride *= 0.93
            }
            let norm = lacks
                .iter()
                .zip(&prices)
                .filter(|(lack, price)| **lack > 0.0 || **price > 0.0)
                .map(|it| it.0 * it.0)
                .sum::<f64>();
            if best.0 > room + 1e-6 || norm == 0.0 || self.work > MOST_WORK {
                break;
            }
            let step = stride * (room + 1.0 - bound) / norm;
            prices.iter_mut().zip(lacks).for_each(|(price, lack)| *price = (*price + step * lack).max(0.0));
        }
        best
    }

    fn explore(&mut self, mut needs: Vec<Need>, mut chosen: Vec<u32>) {
        if needs.iter().any(Vec::is_empty) || self.work > MOST_WORK {
            return;
        }
        self.reduce(&mut needs, &mut chosen);
        // How many more a better set may take.
        let Some(room) = self.best.len().checked_sub(chosen.len() + 1) else { return };
        if needs.is_empty() {
            return self.best = chosen;
        }
        let (bound, costs) = self.bound(&needs, room as f64);
        let is_hopeful = |solution: &u32| bound + costs[*solution as usize].max(0.0) <= room as f64 + 1e-6;
        needs.iter_mut().for_each(|need| need.retain(is_hopeful));
        let mut choices = needs.iter().min_by_key(|need| need.len()).cloned().unwrap_or_default();
        choices.sort_by(|&one, &other| costs[one as usize].total_cmp(&costs[other as usize]));
        for solution in choices {
            let rest = needs.iter().filter(|need| need.binary_search(&solution).is_err()).cloned().collect();
            self.explore(rest, [&chosen[..], &[solution]].concat());
            needs.iter_mut().for_each(|need| need.retain(|&other| other != solution));
        }
    }
}

/// The best set that was found, which is no larger than `known`; and whether none is smaller.
pub fn smallest(needs: Vec<Need>, solutions: usize, known: Vec<u32>) -> (Vec<u32>, bool) {
    let mut search = Search { solutions, best: known, work: 0 };
    search.explore(needs, Vec::new());
    search.best.sort_unstable();
    (search.best, search.work <= MOST_WORK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Random, Stream};

    #[test]
    fn it_agrees_with_trying_every_set() {
        let mut random = Random::new(1, Stream::Pieces);
        for _ in 0..60 {
            let mut need = |_| Need::from_iter((0..12).filter(|_| random.below(4) == 0));
            let needs = Vec::from_iter((0..30).map(&mut need).filter(|need| need.len() > 1));
            let covers =
                |set: u32| needs.iter().all(|need| need.iter().any(|solution| set >> solution & 1 == 1));
            let fewest = (0..1 << 12).filter(|&set| covers(set)).map(u32::count_ones).min();
            let (found, is_smallest) = smallest(needs.clone(), 12, (0..12).collect());
            assert!(is_smallest && covers(found.iter().fold(0, |set, solution| set | 1 << solution)));
            assert_eq!(Some(found.len() as u32), fewest);
        }
    }
}
