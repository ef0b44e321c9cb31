//! The system's allocator, less its aligned blocks.
//!
//! Before version 2.38, glibc seldom reuses an aligned block once small ones lie around it. The
//! prover starts thousands of searches between its lemmas, and so would hold five times its memory.

use std::alloc::{GlobalAlloc, Layout, System};

/// The alignment that an ordinary block has.
const ORDINARY: usize = 2 * size_of::<usize>();

/// Cuts each block that needs more alignment from a larger, ordinary one.
pub struct Allocator;

/// The ordinary block that has room to align one of `layout`.
fn padded(layout: Layout) -> Option<Layout> {
    Layout::from_size_align(layout.size().checked_add(layout.align())?, ORDINARY).ok()
}

// SAFETY: an aligned block starts from `ORDINARY` to `align` bytes into its padded one, so it fits,
// and so does the word before it, which holds the padded block's address.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above; the caller gives a size that is not zero.
        unsafe {
            if layout.align() <= ORDINARY {
                return System.alloc(layout);
            }
            let outer = padded(layout).map_or(std::ptr::null_mut(), |padded| System.alloc(padded));
            if outer.is_null() {
                return outer;
            }
            let block = outer.add(layout.align() - outer.addr() % layout.align());
            block.cast::<*mut u8>().sub(1).write(outer);
            block
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: `alloc` made this block, and the caller gives a size that suits its alignment.
        unsafe {
            if layout.align() <= ORDINARY {
                return System.realloc(block, layout, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made this block, with this layout.
        unsafe {
            match padded(layout).filter(|_| layout.align() > ORDINARY) {
                Some(padded) => System.dealloc(block.cast::<*mut u8>().sub(1).read(), padded),
                None => System.dealloc(block, layout),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_aligned_and_keep_their_contents_as_they_grow() {
        for align in [1, 16, 32, 64, 4096] {
            let [small, large] =
                [5, 9000].map(|size| Layout::from_size_align(size, align).unwrap());
            // SAFETY: each block is used within its layout, and freed with it.
            unsafe {
                let block = Allocator.alloc(small);
                block.write_bytes(7, small.size());
                let grown = Allocator.realloc(block, small, large.size());
                assert_eq!((grown.addr() % align, grown.add(4).read()), (0, 7));
                Allocator.dealloc(grown, large);
            }
        }
    }
}
