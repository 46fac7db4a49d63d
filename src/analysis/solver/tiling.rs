//! Every way to cover the empty cells with the pieces in stock, whether or not it can be played.

use std::ops::ControlFlow;

use super::fragment::{self, Fragment, by_columns};
use super::{MAX_LINES, Watch};
use crate::analysis::bits::Bits;
use crate::rules::{Kind, WIDTH};

/// How many of each kind, in a byte each.
pub type Stock = u64;

pub const fn one(kind: Kind) -> Stock {
    1 << (8 * kind.index())
}

pub fn stock_of(kinds: impl IntoIterator<Item = Kind>) -> Stock {
    kinds.into_iter().map(one).sum()
}

/// Whether every stretch that no piece can leave, sideways, is whole pieces in area.
pub fn has_sound_areas(open: u64) -> bool {
    let bridges = open & open >> 1;
    (0..WIDTH as i32).all(|x| {
        let [column, up_to] = [Bits::<1>::columns(x, x + 1), Bits::columns(0, x + 1)].map(|bits| bits.0[0]);
        bridges & column != 0 || (open & up_to).count_ones().is_multiple_of(4)
    })
}

pub struct Tiler<'a, Visit> {
    fragments: Vec<&'static Fragment>,
    /// Each fragment's cells and its share of the stock: all that most tries look at.
    keys: Vec<(u64, Stock)>,
    /// By cell, where the fragments that begin at it start.
    starts: [u16; WIDTH * MAX_LINES + 1],
    /// Open cells and stock that came to nothing. A newer pair overwrites an older.
    dead: Vec<(u64, Stock)>,
    chosen: Vec<&'static Fragment>,
    watch: &'a mut dyn Watch,
    visit: Visit,
}

/// Visits each tiling, until the visitor or the watch breaks off.
pub fn tile(
    open: u64,
    stock: Stock,
    watch: &mut dyn Watch,
    visit: impl FnMut(&[&'static Fragment]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if !has_sound_areas(open) {
        return ControlFlow::Continue(());
    }
    let fits = |fragment: &&Fragment| fragment.cells & !open == 0 && stock & (0xff * one(fragment.kind)) != 0;
    let fragments = Vec::from_iter(fragment::all().iter().filter(fits));
    let keys = Vec::from_iter(fragments.iter().map(|fragment| (fragment.columns, 0xff * one(fragment.kind))));
    let starts = std::array::from_fn(|cell| {
        keys.partition_point(|key| (key.0.trailing_zeros() as usize) < cell) as u16
    });
    let dead = vec![(0, 0); 1 << (open.count_ones() / 2).clamp(6, 20).saturating_sub(2)];
    let mut tiler = Tiler { fragments, keys, starts, dead, chosen: Vec::new(), watch, visit };
    tiler.cover(by_columns(open), stock, 0, (0.0, 1.0)).map_continue(|_| ())
}

impl<Visit: FnMut(&[&'static Fragment]) -> ControlFlow<()>> Tiler<'_, Visit> {
    /// Continues with false if nothing could cover these cells, whatever `needs`. `share` is this call's part of the work.
    fn cover(&mut self, open: u64, stock: Stock, needs: u64, share: (f32, f32)) -> ControlFlow<(), bool> {
        if open == 0 {
            (self.visit)(&self.chosen)?;
            return ControlFlow::Continue(true);
        }
        let hash = (open ^ stock.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - self.dead.len().trailing_zeros())) as usize;
        if self.dead[slot] == (open, stock) {
            return ControlFlow::Continue(false);
        }
        self.watch.step(share.0)?;
        let cell = open.trailing_zeros() as usize;
        let (mut may_live, first, end) =
            (false, usize::from(self.starts[cell]), usize::from(self.starts[cell + 1]));
        for chunk in (first..end).step_by(64) {
            // Without a branch for each, since few of them fit.
            let keys = self.keys[chunk..end.min(chunk + 64)].iter().rev();
            let mut fitting = keys.fold(0_u64, |bits, &(cells, kind)| {
                bits << 1 | u64::from((cells & !open == 0) & (stock & kind != 0))
            });
            let part = share.1 / (fitting.count_ones() as f32 * (end - first).div_ceil(64) as f32);
            let mut done = share.0;
            while fitting != 0 {
                let fragment = self.fragments[chunk + fitting.trailing_zeros() as usize];
                fitting &= fitting - 1;
                if fragment.never & needs != 0 {
                    may_live = true;
                    continue;
                }
                self.chosen.push(fragment);
                may_live |= self.cover(
                    open ^ fragment.columns,
                    stock - one(fragment.kind),
                    needs | fragment.needs,
                    (done, part),
                )?;
                self.chosen.pop();
                done += part;
            }
        }
        if !may_live {
            self.dead[slot] = (open, stock);
        }
        ControlFlow::Continue(may_live)
    }
}
