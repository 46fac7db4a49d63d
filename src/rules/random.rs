/// One seed gives each purpose its own sequence, so garbage never changes the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Pieces,
    Garbage,
    /// Turns a day into that day's seed.
    Daily,
}

/// SplitMix64. Every saved replay depends on these exact numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u32, stream: Stream) -> Random {
        Random((stream as u64) << 32 | u64::from(seed))
    }

    /// A sequence of its own for each `index`, so that the nth garbage row needs no draws for those before.
    pub fn branch(mut self, index: u32) -> Random {
        Random(u64::from(self.below(u32::MAX)) << 32 | u64::from(index))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^= mixed >> 31;
        (((mixed >> 32) * u64::from(limit)) >> 32) as u32
    }
}
