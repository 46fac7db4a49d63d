//! Finds each opener's branches, and prints the book: `stackwell-openers > src/training/openers.txt`.

mod endings;

use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::Steering;
use stackwell::rules::{Kind, Rules};
use stackwell::training::openers::{OPENERS, ORDERS, Sign};
use stackwell::training::plan::{Placed, Plan};
use stackwell::training::plan_search::{cover, orders};

/// So many of the tidiest endings are tried on every bag.
const TRIED: usize = 1200;
const MOST_BRANCHES: usize = 5;
/// A branch must add this many bags to be worth learning.
const LEAST_GAIN: usize = ORDERS as usize / 50;
/// A step more of roughness afterwards is as bad as so many bags fewer.
const BAGS_A_STEP: f64 = 60.0;

/// A bit for each bag.
type Bags = Vec<u64>;

fn packed(flags: &[bool]) -> Bags {
    flags.chunks(64).map(|word| word.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag))).collect()
}

fn count(words: impl Iterator<Item = u64>) -> usize {
    words.map(|word| word.count_ones() as usize).sum()
}

/// The signs, up to four, that promise the most `wanted` bags and no bag that does not fit. Fewer are better.
fn rule_for(fits: &Bags, wanted: &Bags, bags: &[Vec<Kind>]) -> Option<Vec<Sign>> {
    let signs = Kind::ALL.into_iter().flat_map(|kind| {
        let places = (1..7).flat_map(move |count| [Sign::Early(kind, count), Sign::Late(kind, count)]);
        Kind::ALL
            .into_iter()
            .filter(move |&other| other != kind)
            .map(move |other| Sign::Before(kind, other))
            .chain(places)
    });
    let shown = |sign: Sign| (sign, packed(&Vec::from_iter(bags.iter().map(|bag| sign.holds(bag)))));
    let signs = Vec::from_iter(signs.map(shown));
    let (mut best, mut open) = (None, vec![(Vec::new(), packed(&vec![true; bags.len()]), 0)]);
    while let Some((rule, promised, first)) = open.pop() {
        let worth =
            count(promised.iter().zip(wanted).map(|(a, b)| a & b)) as f64 * 0.6_f64.powi(rule.len() as i32);
        if worth <= best.as_ref().map_or(0.0, |(most, _)| *most) {
            continue;
        } else if promised.iter().zip(fits).all(|(a, b)| a & !b == 0) {
            best = Some((worth, rule));
        } else if rule.len() < 4 {
            for (index, (sign, shown)) in signs.iter().enumerate().skip(first) {
                let both = promised.iter().zip(shown).map(|(a, b)| a & b).collect();
                open.push(([&rule[..], &[*sign]].concat(), both, index + 1));
            }
        }
    }
    best.map(|(_, rule)| rule)
}

/// The later parts, on as few pictures as keep two of a kind apart.
fn pictures(plan: &Plan) -> Vec<String> {
    let mut groups = Vec::<Placed>::new();
    for index in plan.first_bag..plan.parts.len() {
        let lacks =
            |group: Placed| plan.among(group).all(|other| plan.parts[other].kind != plan.parts[index].kind);
        match groups.iter_mut().find(|group| lacks(**group)) {
            Some(group) => *group |= 1 << index,
            None => groups.push(1 << index),
        }
    }
    groups.into_iter().map(|group| Vec::from_iter(plan.picture(group, 0).text_rows()).join("/")).collect()
}

fn main() {
    let (bags, steering) = (orders(), Steering::taps(Rules::Modern, Rotations::PLAIN));
    for opener in OPENERS {
        let mut endings = endings::of(opener);
        eprintln!("{}: {} endings", opener.name, endings.len());
        endings.sort_by_key(|(roughness, _)| *roughness);
        endings.truncate(TRIED);
        let covers = Vec::from_iter(endings.iter().map(|(_, plan)| packed(&cover(plan, &bags, steering))));
        let mut left = packed(&vec![true; bags.len()]);
        for _ in 0..MOST_BRANCHES {
            let new = |at: usize| Bags::from_iter(covers[at].iter().zip(&left).map(|(a, b)| a & b));
            let worth =
                |&at: &usize| count(new(at).into_iter()) as f64 - BAGS_A_STEP * f64::from(endings[at].0);
            let useful = (0..endings.len()).filter(|&at| count(new(at).into_iter()) >= LEAST_GAIN);
            let Some(best) = useful.max_by(|one, other| worth(one).total_cmp(&worth(other))) else { break };
            let Some(rule) = rule_for(&covers[best], &new(best), &bags) else { break };
            left = left.iter().zip(&covers[best]).map(|(a, b)| a & !b).collect();
            let rule = Vec::from_iter(rule.into_iter().map(Sign::text)).join(",");
            let (alone, so_far) =
                (count(covers[best].iter().copied()), bags.len() - count(left.iter().copied()));
            let rule = if rule.is_empty() { "any" } else { &rule };
            println!("{} {rule} {alone} {so_far} {}", opener.name, pictures(&endings[best].1).join(" "));
        }
    }
}
