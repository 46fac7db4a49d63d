//! TETR.IO's generator, and its bags.

use crate::rules::Kind;

const MODULUS: u64 = 2_147_483_647;
const MULTIPLIER: u64 = 16_807;

#[derive(Clone, Debug)]
pub struct Chance(u64);

impl Chance {
    pub fn new(seed: u64) -> Chance {
        Chance(if seed.is_multiple_of(MODULUS) { MODULUS - 1 } else { seed % MODULUS })
    }

    /// From 0, and below 1.
    pub fn draw(&mut self) -> f64 {
        self.0 = self.0 * MULTIPLIER % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.draw() * count as f64) as usize
    }

    fn bag(&mut self) -> [Kind; 7] {
        let mut bag = [Kind::Z, Kind::L, Kind::O, Kind::S, Kind::I, Kind::J, Kind::T];
        for place in (1..bag.len()).rev() {
            bag.swap(place, self.below(place + 1));
        }
        bag
    }
}

/// A game's pieces, without end.
pub fn pieces(seed: u64, avoids_szo: bool) -> impl Iterator<Item = Kind> + use<> {
    let mut chance = Chance::new(seed);
    let mut first = chance.bag();
    while avoids_szo && matches!(first[0], Kind::S | Kind::Z | Kind::O) {
        first.rotate_left(1);
    }
    first.into_iter().chain(std::iter::repeat_with(move || chance.bag()).flatten())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_seed_gives_its_bags() {
        let letters = |avoids_szo| {
            String::from_iter(super::pieces(813_129_307, avoids_szo).take(14).map(|kind| kind.letter()))
        };
        assert_eq!([false, true].map(letters), ["OILTZSJZJTOSIL", "ILTZSJOZJTOSIL"]);
    }
}
