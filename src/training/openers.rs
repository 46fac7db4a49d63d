//! Well-known openers, from their first bags to their payoffs. Drills deal them, a partner plays them, and the coach names them.

use super::plan::Plan;
use crate::rules::Kind;

/// Written by `stackwell-openers`. A line has an opener, its rule, the queues that fit, and the later pictures.
const BOOK: &str = include_str!("openers.txt");
/// A chance is out of so many second bags.
pub const ORDERS: u32 = 5040;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opener {
    pub name: &'static str,
    pub first_bag: &'static str,
    /// Whether that bag's T is already a T-spin.
    pub spins_at_once: bool,
    /// The lines of each later T-spin. With none, it ends in a perfect clear.
    pub spins: &'static [u32],
    /// How many second bags then have a perfect clear, in the book or not.
    pub clears: u32,
}

const fn opener(name: &'static str, first_bag: &'static str, spins: &'static [u32]) -> Opener {
    Opener { name, first_bag, spins_at_once: false, spins, clears: 0 }
}

pub const OPENERS: [Opener; 6] = [
    Opener { spins_at_once: true, ..opener("tki", "...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO", &[2]) },
    opener("dt", "....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ", &[2, 3]),
    Opener { clears: 4266, ..opener("pco", "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT", &[]) },
    opener("mountain", "IS......../ISS....T../IJS.ZZTTOO/IJJJ.ZZTOO", &[3]),
    opener("gamushiro", "S......I../SS....TI../JS.ZZTTIOO/JJJ.ZZTIOO", &[3]),
    Opener { clears: 2700, ..opener("jigsaw", ".....TJJJI/.....TTSJI/LLLOOZZSSI/L..OOTZZSI", &[]) },
];

/// The cores of variants, which the coach knows by the same names.
pub const VARIANTS: [(&str, &str); 1] = [("tki", ".....S..../L..ZZSS.../LTTTZZS.../LLTIIII...")];

/// Something that a player can see in the order of the second bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Before(Kind, Kind),
    /// Among the first so many.
    Early(Kind, u8),
    /// Not among the first so many.
    Late(Kind, u8),
}

impl Sign {
    pub fn holds(self, bag: &[Kind]) -> bool {
        let place = |kind| bag.iter().position(|&other| other == kind).unwrap_or(bag.len()) as u8;
        match self {
            Sign::Before(one, other) => place(one) < place(other),
            Sign::Early(kind, count) => place(kind) < count,
            Sign::Late(kind, count) => place(kind) >= count,
        }
    }

    /// As `J<L`, `T<4` or `S>3`.
    pub fn text(self) -> String {
        String::from_iter(match self {
            Sign::Before(one, other) => [one.letter(), '<', other.letter()],
            Sign::Early(kind, count) => [kind.letter(), '<', (b'0' + count).into()],
            Sign::Late(kind, count) => [kind.letter(), '>', (b'0' + count).into()],
        })
    }

    fn read(text: &str, is_mirrored: bool) -> Option<Sign> {
        let &[first, relation, second] = text.as_bytes() else { return None };
        let kind = |letter: u8| {
            Kind::from_letter(letter.into()).map(|it| if is_mirrored { it.mirrored() } else { it })
        };
        Some(match (relation, kind(second)) {
            (_, Some(other)) => Sign::Before(kind(first)?, other),
            (b'<', None) => Sign::Early(kind(first)?, second - b'0'),
            (_, None) => Sign::Late(kind(first)?, second - b'0'),
        })
    }
}

/// One way on from a first bag.
#[derive(Clone, Debug)]
pub struct Branch {
    pub opener: Opener,
    /// Among that opener's, from 1.
    pub number: u32,
    pub is_mirrored: bool,
    /// A second bag that shows all of these can build it.
    pub signs: Vec<Sign>,
    /// How many second bags can build it, and how many can build it or an earlier branch.
    pub fits: [u32; 2],
    pub plan: Plan,
}

/// Every branch, each followed by its mirror image.
pub fn branches() -> Vec<Branch> {
    let mut all = Vec::<Branch>::new();
    for (line, is_mirrored) in BOOK.lines().flat_map(|line| [(line, false), (line, true)]) {
        let words = Vec::from_iter(line.split(' '));
        let [name, rule, alone, so_far, pictures @ ..] = &words[..] else { continue };
        let Some(&opener) = OPENERS.iter().find(|opener| opener.name == *name) else { continue };
        all.push(Branch {
            opener,
            number: all.iter().filter(|other| other.opener == opener).count() as u32 / 2 + 1,
            is_mirrored,
            signs: rule.split(',').filter_map(|sign| Sign::read(sign, is_mirrored)).collect(),
            fits: [alone, so_far].map(|count| count.parse().unwrap_or(0)),
            plan: Plan::of(opener, pictures, is_mirrored),
        });
    }
    all
}

pub fn branch(name: &str, number: u32, is_mirrored: bool) -> Option<Branch> {
    branches()
        .into_iter()
        .find(|it| (it.opener.name, it.number, it.is_mirrored) == (name, number, is_mirrored))
}
