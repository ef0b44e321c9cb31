//! The vector instructions of 64-bit Arm.

use std::arch::aarch64::*;

use bytemuck::{must_cast, must_cast_ref};

use super::{CEILING, Channels, Lanes, PairWeights, Sums, apply, parts};
use crate::eval::shape::HIDDEN;

#[derive(Clone, Copy)]
pub struct Neon;

impl Lanes for Neon {
    type Partial = [i32; 4];

    #[inline(always)]
    fn add<C: Channels>(self, a: C, b: C) -> C {
        apply!(vaddq_s16, a, b)
    }

    #[inline(always)]
    fn sub<C: Channels>(self, a: C, b: C) -> C {
        apply!(vsubq_s16, a, b)
    }

    #[inline(always)]
    fn high_product<C: Channels>(self, a: C, b: C) -> C {
        // The instruction doubles the product, and the halving sum with zero undoes that.
        apply!(vhaddq_s16, apply!(vqdmulhq_s16, a, b), C::all(0))
    }

    #[inline(always)]
    fn clip<C: Channels>(self, sums: C) -> C {
        apply!(vminq_s16, apply!(vmaxq_s16, sums, C::all(0)), C::all(CEILING))
    }

    #[inline(always)]
    fn scale<C: Channels>(self, activations: C, factors: C) -> C {
        apply!(vqrdmulhq_s16, apply!(vshlq_s16, activations, C::all(7)), factors)
    }

    #[inline(always)]
    fn add_dot<C: Channels>(self, partial: [i32; 4], mut a: C, mut b: C) -> [i32; 4] {
        let mut sums = must_cast(partial);
        for (&a, &mut b) in parts(&mut a).iter().zip(parts(&mut b)) {
            // SAFETY: every AArch64 CPU has NEON.
            unsafe {
                sums = vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b);
            }
        }
        must_cast(sums)
    }

    #[inline(always)]
    fn total(self, partial: [i32; 4]) -> i32 {
        // SAFETY: every AArch64 CPU has NEON.
        unsafe { vaddvq_s32(must_cast(partial)) }
    }

    #[inline(always)]
    fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums {
        let mut sums: [int32x4_t; HIDDEN / 4] = must_cast(sums);
        let weights: &[int16x8_t; HIDDEN / 4] = must_cast_ref(weights);
        let inputs: int16x8_t = must_cast([inputs; 4]);
        for (sum, &weights) in sums.iter_mut().zip(weights) {
            // SAFETY: every AArch64 CPU has NEON.
            unsafe {
                let low = vmull_s16(vget_low_s16(inputs), vget_low_s16(weights));
                *sum = vaddq_s32(*sum, vpaddq_s32(low, vmull_high_s16(inputs, weights)));
            }
        }
        must_cast(sums)
    }
}
