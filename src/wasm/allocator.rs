//! An allocator that is 3 kB smaller to download than the standard one. Sizes round up to a power of
//! two, and a freed block waits for the next request of its size. That suits a module that makes the
//! same few allocations for every game.

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::memory_grow;
use std::cell::Cell;
use std::ptr::null_mut;

const PAGE: usize = 1 << 16;

struct Block {
    next_free: *mut Block,
}

/// The first free block of each size, by that size's logarithm.
struct FreeLists([Cell<*mut Block>; usize::BITS as usize]);

// SAFETY: this file is compiled only for wasm without atomics, which has one thread.
unsafe impl Sync for FreeLists {}

#[global_allocator]
static ALLOCATOR: FreeLists = FreeLists([const { Cell::new(null_mut()) }; usize::BITS as usize]);

impl FreeLists {
    /// The block size that serves a layout, and its list. A layout is at most half the address space,
    /// so rounding up can't overflow.
    fn class_of(&self, layout: Layout) -> (usize, &Cell<*mut Block>) {
        let size = layout.size().max(layout.align()).max(size_of::<Block>()).next_power_of_two();
        (size, &self.0[size.trailing_zeros() as usize])
    }
}

// SAFETY: blocks are cut from fresh pages at multiples of their size, so they never overlap and are
// aligned to that size, up to a page. Only free blocks are on a list, and only they are written here.
unsafe impl GlobalAlloc for FreeLists {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (size, list) = self.class_of(layout);
        if layout.align() > PAGE {
            return null_mut();
        }
        if list.get().is_null() {
            let first_page = memory_grow::<0>(size.div_ceil(PAGE));
            if first_page == usize::MAX {
                return null_mut();
            }
            for index in 0..PAGE.div_ceil(size) {
                unsafe { self.dealloc((first_page * PAGE + index * size) as *mut u8, layout) };
            }
        }
        let block = list.get();
        list.set(unsafe { (*block).next_free });
        block.cast()
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        let (_, list) = self.class_of(layout);
        let block = pointer.cast::<Block>();
        unsafe { block.write(Block { next_free: list.replace(block) }) };
    }
}
