//! One hidden layer over sparse facts: add a row of weights for each fact, keep the positive sums, and
//! take the second half from the first. It estimates the attack to come, or the rows to be dug.

use std::sync::{Arc, OnceLock};

use super::features::{self, Facts};

pub const UNITS: usize = 32;
/// A weight of one, in whole numbers.
pub const ONE: f32 = 256.0;
/// What each unit counts for.
pub const GAIN: f32 = 0.35;

const LANES: usize = 4;

/// Four units to a word, so that wasm, which has no SIMD here, adds four at once. A word is the sum of its
/// shifted weights, which stays true under addition as long as each unit's total fits in 16 bits.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([i64; UNITS / LANES]);

impl Row {
    #[inline]
    pub fn units(self) -> [i16; UNITS] {
        // With every lane made positive, none borrows from the next.
        const HALVES: i64 = 0x8000_8000_8000_8000_u64 as i64;
        let words = self.0.map(|word| word.wrapping_add(HALVES) ^ HALVES);
        let mut units = [0; UNITS];
        for (lanes, word) in units.chunks_exact_mut(LANES).zip(words) {
            for (lane, unit) in lanes.iter_mut().enumerate() {
                *unit = (word >> (16 * lane)) as i16;
            }
        }
        units
    }
}

#[derive(Clone)]
pub struct Network(pub Box<[Row; features::COUNT]>);

impl Network {
    /// The weights that `stackwell-train` wrote.
    pub fn trained() -> Arc<Network> {
        static TRAINED: OnceLock<Arc<Network>> = OnceLock::new();
        Network::kept_in(&TRAINED, include_bytes!("weights.bin"))
    }

    pub fn for_all_spin() -> Arc<Network> {
        static TRAINED: OnceLock<Arc<Network>> = OnceLock::new();
        Network::kept_in(&TRAINED, include_bytes!("all-spin.bin"))
    }

    /// It has fewer facts, and leaves the other rows empty.
    pub fn for_digging() -> Arc<Network> {
        static TRAINED: OnceLock<Arc<Network>> = OnceLock::new();
        Network::kept_in(&TRAINED, include_bytes!("dig.bin"))
    }

    fn kept_in(place: &OnceLock<Arc<Network>>, bytes: &[u8]) -> Arc<Network> {
        place.get_or_init(|| Arc::new(Network::from_bytes(bytes))).clone()
    }

    /// Reads little-endian weights, row by row. Any that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let rows = vec![Row::default(); features::COUNT].into_boxed_slice();
        let mut network = Network(rows.try_into().unwrap_or_else(|_| unreachable!()));
        for (word, pairs) in
            network.0.iter_mut().flat_map(|row| &mut row.0).zip(bytes.chunks_exact(2 * LANES))
        {
            let weights = pairs.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
            *word = weights.rfold(0, |word: i64, weight| (word << 16).wrapping_add(weight.into()));
        }
        network
    }

    #[inline]
    pub fn value(&self, facts: &Facts) -> f32 {
        let mut sums = Row::default();
        for &fact in facts.all() {
            for (sum, &word) in sums.0.iter_mut().zip(&self.0[usize::from(fact)].0) {
                *sum = sum.wrapping_add(word);
            }
        }
        let sums = sums.units();
        let (gains, losses) = sums.split_at(UNITS / 2);
        let total: i32 =
            gains.iter().zip(losses).map(|(&gain, &loss)| i32::from(gain.max(0) - loss.max(0))).sum();
        total as f32 * (GAIN / ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_weights_read_back_whatever_their_signs() {
        let weights: [i16; UNITS] = std::array::from_fn(|unit| [i16::MIN, -1, i16::MAX, 0, 7][unit % 5]);
        let network = Network::from_bytes(weights.map(i16::to_le_bytes).as_flattened());
        assert_eq!(network.0[0].units(), weights);
        assert_eq!(network.0[1].units(), [0; UNITS]);
    }
}
