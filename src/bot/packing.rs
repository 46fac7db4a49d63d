//! A file of weights. Each row has a step, in 8 bits, and a width, in 4. Then each weight, in steps, is a Rice code: its
//! low bits, and the rest in unary. A row that is seldom used has a coarse step, and so takes few bits.

use super::network::{UNITS, Weights};

const STEP_BITS: u32 = 8;
const WIDTH_BITS: u32 = 4;

/// A row that is cut off is left out.
pub fn unpack(file: &[u8]) -> Vec<Weights> {
    let mut bits = file.iter().flat_map(|&byte| (0..8).map(move |bit| u32::from(byte >> bit & 1)));
    let mut take = |count: u32| (0..count).try_fold(0, |value, bit| Some(value | bits.next()? << bit));
    let row = || {
        let (step, width, mut row) = (take(STEP_BITS)?, take(WIDTH_BITS)?, [0; UNITS]);
        for weight in &mut row {
            let mut code = take(width)?;
            while take(1)? == 1 {
                code = code.wrapping_add(1 << width);
            }
            // Odd codes are the negative ones.
            *weight = (((code >> 1) as i16) ^ -((code & 1) as i16)).wrapping_mul(step as i16);
        }
        Some(row)
    };
    std::iter::from_fn(row).collect()
}

/// Each row comes with the step that its weights are rounded to.
#[cfg(feature = "tools")]
pub fn pack(rows: impl Iterator<Item = (Weights, u8)>) -> Vec<u8> {
    let mut bits = Vec::new();
    let mut put = |value: u32, count: u32| bits.extend((0..count).map(|bit| (value >> bit & 1) as u8));
    for (row, step) in rows {
        let steps = row.map(|weight| (f32::from(weight) / f32::from(step)).round() as i32);
        let codes = steps.map(|steps| (steps << 1 ^ steps >> 31) as u32);
        let length = |width: &u32| codes.iter().map(|code| width + (code >> width)).sum::<u32>();
        let width = (0..1 << WIDTH_BITS).min_by_key(length).unwrap_or(0);
        put(step.into(), STEP_BITS);
        put(width, WIDTH_BITS);
        for code in codes {
            put(code, width);
            (0..code >> width).for_each(|_| put(1, 1));
            put(0, 1);
        }
    }
    bits.chunks(8).map(|byte| byte.iter().rfold(0, |value, bit| value << 1 | bit)).collect()
}

#[cfg(all(test, feature = "tools"))]
mod tests {
    use super::*;

    #[test]
    fn weights_read_back_to_the_nearest_step() {
        let row: Weights = std::array::from_fn(|unit| [-9000, -1, 7680, 0, 7][unit % 5]);
        let rounded = std::array::from_fn(|unit| [-9000, 0, 7680, 0, 10][unit % 5]);
        assert_eq!(unpack(&pack([(row, 1), (row, 10)].into_iter())), [row, rounded]);
    }
}
