//! The facts of an imported game, as bits. Each is a number that says which it is, then its own numbers.

use super::header::{read_queue, write_queue};
use crate::codec::{Bits, Reader};
use crate::game::{End, Fact};
use crate::rules::WIDTH;
use crate::rules::scoring::Spin;

const BEGIN: u64 = 3;
const HOLD: u64 = 5;
const CANCEL: u64 = 6;
const POINTS: u64 = 7;
const QUEUE: u64 = 8;
const HAND_OVER: u64 = 9;
/// Each of these has a value added to it: the spin, the end, the hole, and the orientation and column.
const LOCK: u64 = 10;
const END: u64 = 12;
const RISE: u64 = 20;
const PLACE: u64 = 64;
/// A box can stand this far outside the left wall.
const OVERHANG: i8 = 2;
const ROW_BITS: u32 = 6;

pub fn write(bits: &mut Bits, fact: &Fact) {
    bits.number(match *fact {
        Fact::Begin { has_chain_levels } => BEGIN + u64::from(has_chain_levels),
        Fact::Hold => HOLD,
        Fact::Cancel => CANCEL,
        Fact::Points(_) => POINTS,
        Fact::Queue(_) => QUEUE,
        Fact::HandOver => HAND_OVER,
        Fact::Lock { spin, .. } => LOCK + spin as u64,
        Fact::End(end) => END + end as u64,
        Fact::Rise(hole) => RISE + u64::from(hole),
        Fact::Place { x, orientation, .. } => PLACE + 4 * (x + OVERHANG) as u64 + u64::from(orientation),
    });
    match *fact {
        Fact::Points(points) => bits.number(points.into()),
        Fact::Queue(ref pieces) => write_queue(bits, pieces),
        Fact::Lock { attack, points, keys, .. } => {
            [attack.into(), points, keys].into_iter().for_each(|number| bits.number(number.into()));
        }
        Fact::Place { y, .. } => bits.fixed(y as u64, ROW_BITS),
        _ => {}
    }
}

pub fn read(number: u64, reader: &mut Reader) -> Option<Fact> {
    Some(match number {
        BEGIN..HOLD => Fact::Begin { has_chain_levels: number > BEGIN },
        HOLD => Fact::Hold,
        CANCEL => Fact::Cancel,
        POINTS => Fact::Points(reader.small_number()?),
        QUEUE => Fact::Queue(read_queue(reader)?),
        HAND_OVER => Fact::HandOver,
        LOCK..=END => Fact::Lock {
            spin: [Spin::None, Spin::Mini, Spin::Full][(number - LOCK) as usize],
            attack: reader.number()?.try_into().ok()?,
            points: reader.small_number()?,
            keys: reader.small_number()?,
        },
        ..RISE => Fact::End(*End::ALL.get(number.checked_sub(END + 1)? as usize)?),
        _ if number < RISE + WIDTH as u64 => Fact::Rise((number - RISE) as u8),
        PLACE..128 => Fact::Place {
            x: ((number - PLACE) / 4) as i8 - OVERHANG,
            y: reader.fixed(ROW_BITS)? as i8,
            orientation: (number % 4) as u8,
        },
        _ => return None,
    })
}
