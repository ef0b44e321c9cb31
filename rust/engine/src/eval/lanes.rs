//! Arithmetic on channels, three ways: AVX2, NEON and scalar. All agree to the bit.

use bytemuck::{Pod, Zeroable};

use super::heads::HIDDEN;

/// Channels for each colour.
pub const HALF: usize = 48;
pub const CHANNELS: usize = 2 * HALF;
/// A channel's activation is its sum, clipped to `0..=CEILING`. All points' together fit 16 bits.
pub const CEILING: i16 = 127;

/// Black's channels, then White's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; CHANNELS]);

impl Channels for Row {}

/// A sum for each unit of the dense layer.
pub type Sums = [i32; HIDDEN];

/// For each of those units, its weights for two inputs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct PairWeights(pub [[i16; 2]; HIDDEN]);

/// 16-bit numbers that fill a whole number of vector registers, and are aligned like them.
pub trait Channels: Pod {
    /// `value` in every channel.
    #[inline(always)]
    fn all(value: i16) -> Self {
        let mut channels = Self::zeroed();
        parts(&mut channels).fill(value);
        channels
    }
}

/// The channels one by one, or a register at a time.
#[inline(always)]
fn parts<Part: Pod>(channels: &mut impl Channels) -> &mut [Part] {
    bytemuck::must_cast_slice_mut(std::slice::from_mut(channels))
}

/// Applies `operation` to each part of `a` and `b`.
#[inline(always)]
fn each<C: Channels, Part: Pod>(mut a: C, mut b: C, operation: impl Fn(Part, Part) -> Part) -> C {
    for (a, b) in parts(&mut a).iter_mut().zip(parts(&mut b)) {
        *a = operation(*a, *b);
    }
    a
}

/// A set of instructions. Having a value of the type shows that the CPU has them.
pub trait Lanes: Copy {
    /// `a + b`, wrapping.
    fn add<C: Channels>(self, a: C, b: C) -> C;
    /// `a - b`, wrapping.
    fn sub<C: Channels>(self, a: C, b: C) -> C;
    /// The upper 16 bits of `a * b`, where `a` is not negative.
    fn high_product<C: Channels>(self, a: C, b: C) -> C;
    /// Each channel's activation.
    fn clip<C: Channels>(self, sums: C) -> C;
    /// The sum of the products of activations and weights.
    fn dot<C: Channels>(self, activations: C, weights: C) -> i32;
    /// Each of `sums`, plus the products of two `inputs` and its two `weights`.
    fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums;
}

/// The whole number nearest to a small float. A cast would be slow, as it must clamp.
#[inline(always)]
pub fn nearest(number: f32) -> i16 {
    /// Adding this leaves that number in the low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    (number + ROUNDER).to_bits() as i16
}

/// Evaluates `$body` with `$lanes` bound to `$vector`'s instructions, or else the scalar ones.
macro_rules! with_lanes {
    ($vector:expr, |$lanes:ident| $body:expr) => {
        match $vector {
            Some($lanes) => $crate::cpu::fast(
                #[inline(always)]
                || $body,
            ),
            None => {
                let $lanes = $crate::eval::lanes::Scalar;
                $body
            }
        }
    };
}
pub(super) use with_lanes;

#[derive(Clone, Copy)]
pub struct Scalar;

impl Lanes for Scalar {
    #[inline(always)]
    fn add<C: Channels>(self, a: C, b: C) -> C {
        each(a, b, i16::wrapping_add)
    }

    #[inline(always)]
    fn sub<C: Channels>(self, a: C, b: C) -> C {
        each(a, b, i16::wrapping_sub)
    }

    #[inline(always)]
    fn high_product<C: Channels>(self, a: C, b: C) -> C {
        each(a, b, |a: i16, b| ((i32::from(a) * i32::from(b)) >> 16) as i16)
    }

    #[inline(always)]
    fn clip<C: Channels>(self, sums: C) -> C {
        each(sums, C::all(CEILING), |sum: i16, ceiling| sum.max(0).min(ceiling))
    }

    #[inline(always)]
    fn dot<C: Channels>(self, mut activations: C, mut weights: C) -> i32 {
        let pairs = parts::<i16>(&mut activations).iter().zip(parts::<i16>(&mut weights));
        pairs.map(|(a, w)| i32::from(*a) * i32::from(*w)).sum()
    }

    #[inline(always)]
    fn add_products(self, mut sums: Sums, [a, b]: [i16; 2], weights: &PairWeights) -> Sums {
        for (sum, &[for_a, for_b]) in sums.iter_mut().zip(&weights.0) {
            *sum += i32::from(a) * i32::from(for_a) + i32::from(b) * i32::from(for_b);
        }
        sums
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use Scalar as Vector;
#[cfg(target_arch = "x86_64")]
pub use avx2::Vector;
#[cfg(target_arch = "aarch64")]
pub use neon::Vector;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl Scalar {
    pub const NAME: &str = "scalar";

    pub fn detect() -> Option<Self> {
        None
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{must_cast, must_cast_ref};

    use super::{CEILING, Channels, Lanes, PairWeights, Sums, each, parts};

    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub const NAME: &str = "avx2";

        pub fn detect() -> Option<Self> {
            crate::cpu::has_avx2().then_some(Self(()))
        }
    }

    /// Applies an instruction to each register of two sets of channels.
    macro_rules! apply {
        ($instruction:ident, $a:expr, $b:expr) => {
            each(
                $a,
                $b,
                #[inline(always)]
                // SAFETY: only `Vector`'s methods come here, and one exists only with AVX2.
                |a, b| unsafe { $instruction(a, b) },
            )
        };
    }

    impl Lanes for Vector {
        #[inline(always)]
        fn add<C: Channels>(self, a: C, b: C) -> C {
            apply!(_mm256_add_epi16, a, b)
        }

        #[inline(always)]
        fn sub<C: Channels>(self, a: C, b: C) -> C {
            apply!(_mm256_sub_epi16, a, b)
        }

        #[inline(always)]
        fn high_product<C: Channels>(self, a: C, b: C) -> C {
            apply!(_mm256_mulhi_epi16, a, b)
        }

        #[inline(always)]
        fn clip<C: Channels>(self, sums: C) -> C {
            apply!(_mm256_min_epi16, apply!(_mm256_max_epi16, sums, C::all(0)), C::all(CEILING))
        }

        #[inline(always)]
        fn dot<C: Channels>(self, mut activations: C, mut weights: C) -> i32 {
            // SAFETY: a `Vector` exists only with AVX2.
            unsafe {
                let mut eight = _mm256_setzero_si256();
                for (a, w) in parts(&mut activations).iter().zip(parts(&mut weights)) {
                    eight = _mm256_add_epi32(eight, _mm256_madd_epi16(*a, *w));
                }
                let four = _mm_add_epi32(
                    _mm256_castsi256_si128(eight),
                    _mm256_extracti128_si256::<1>(eight),
                );
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }

        #[inline(always)]
        fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums {
            let mut sums: [__m256i; 8] = must_cast(sums);
            let weights: &[__m256i; 8] = must_cast_ref(weights);
            // SAFETY: a `Vector` exists only with AVX2.
            unsafe {
                let inputs = _mm256_set1_epi32(must_cast(inputs));
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(inputs, weights));
                }
            }
            must_cast(sums)
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use bytemuck::{must_cast, must_cast_ref};

    use super::{CEILING, Channels, Lanes, PairWeights, Sums, each, parts};

    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub const NAME: &str = "neon";

        pub fn detect() -> Option<Self> {
            Some(Self(()))
        }
    }

    /// Applies an instruction to each register of two sets of channels.
    macro_rules! apply {
        ($instruction:ident, $a:expr, $b:expr) => {
            each(
                $a,
                $b,
                #[inline(always)]
                // SAFETY: every AArch64 CPU has NEON.
                |a, b| unsafe { $instruction(a, b) },
            )
        };
    }

    impl Lanes for Vector {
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
        fn dot<C: Channels>(self, mut activations: C, mut weights: C) -> i32 {
            // SAFETY: every AArch64 CPU has NEON.
            unsafe {
                let mut sums = vdupq_n_s32(0);
                for (&a, &mut w) in parts(&mut activations).iter().zip(parts(&mut weights)) {
                    sums = vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(w)), a, w);
                }
                vaddvq_s32(sums)
            }
        }

        #[inline(always)]
        fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums {
            let mut sums: [int32x4_t; 16] = must_cast(sums);
            let weights: &[int16x8_t; 16] = must_cast_ref(weights);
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
}
