//! One hidden layer over sparse facts: add a row of weights for each fact, keep the positive sums, and
//! take the second half from the first. It estimates the attack to come.

use std::sync::{Arc, OnceLock};

use super::features::{self, Facts, Outlook};
use super::state::State;

pub const UNITS: usize = 32;
/// A weight of one, in whole numbers.
pub const ONE: f32 = 256.0;
/// What each unit counts for.
pub const GAIN: f32 = 0.35;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; UNITS]);

#[derive(Clone)]
pub struct Network(pub Box<[Row; features::COUNT]>);

impl Network {
    /// The weights that `stackwell-train` wrote.
    pub fn trained() -> Arc<Network> {
        static TRAINED: OnceLock<Arc<Network>> = OnceLock::new();
        TRAINED.get_or_init(|| Arc::new(Network::from_bytes(include_bytes!("weights.bin")))).clone()
    }

    /// Reads little-endian weights, row by row. Any that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let rows = vec![Row([0; UNITS]); features::COUNT].into_boxed_slice();
        let mut network = Network(rows.try_into().unwrap_or_else(|_| unreachable!()));
        for (weight, pair) in network.0.iter_mut().flat_map(|row| &mut row.0).zip(bytes.chunks_exact(2)) {
            *weight = i16::from_le_bytes([pair[0], pair[1]]);
        }
        network
    }

    pub fn value(&self, state: &State, outlook: &Outlook) -> f32 {
        let mut facts = Facts::default();
        features::describe(state, outlook, &mut facts);
        let mut sums = [0i16; UNITS];
        for &fact in facts.all() {
            let row = &self.0[usize::from(fact)].0;
            for unit in 0..UNITS {
                sums[unit] = sums[unit].wrapping_add(row[unit]);
            }
        }
        let (gains, losses) = sums.split_at(UNITS / 2);
        let total: i32 =
            gains.iter().zip(losses).map(|(&gain, &loss)| i32::from(gain.max(0) - loss.max(0))).sum();
        total as f32 * (GAIN / ONE)
    }
}
