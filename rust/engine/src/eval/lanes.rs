//! Arithmetic on a row of channels, three ways: AVX2, NEON and scalar. All agree to the bit.

/// Channels for each colour.
pub const HALF: usize = 24;
pub const CHANNELS: usize = 2 * HALF;
/// A channel's activation is its sum, clipped to `0..=CEILING`. All points' together fit 16 bits.
pub const CEILING: i16 = 127;

/// Black's channels, then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Row(pub [i16; CHANNELS]);

impl Default for Row {
    #[inline(always)]
    fn default() -> Self {
        Self([0; CHANNELS])
    }
}

/// A set of instructions. Having a value of the type shows that the CPU has them.
pub trait Lanes: Copy {
    /// `a + b`, wrapping.
    fn add(self, a: Row, b: Row) -> Row;
    /// `a - b`, wrapping.
    fn sub(self, a: Row, b: Row) -> Row;
    /// Each channel's activation.
    fn clip(self, row: Row) -> Row;
    /// The sum of the products of activations and weights.
    fn dot(self, activations: Row, weights: Row) -> i32;
}

#[derive(Clone, Copy)]
pub struct Scalar;

impl Lanes for Scalar {
    #[inline(always)]
    fn add(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|at| a.0[at].wrapping_add(b.0[at])))
    }

    #[inline(always)]
    fn sub(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|at| a.0[at].wrapping_sub(b.0[at])))
    }

    #[inline(always)]
    fn clip(self, row: Row) -> Row {
        Row(row.0.map(|sum| sum.clamp(0, CEILING)))
    }

    #[inline(always)]
    fn dot(self, activations: Row, weights: Row) -> i32 {
        activations.0.iter().zip(weights.0).map(|(&a, w)| i32::from(a) * i32::from(w)).sum()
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

    use bytemuck::cast;

    use super::{CEILING, Lanes, Row};

    type Registers = [__m256i; size_of::<Row>() / 32];

    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub const NAME: &str = "avx2";

        pub fn detect() -> Option<Self> {
            crate::cpu::has_avx2().then_some(Self(()))
        }
    }

    /// Applies an instruction to each register of two rows.
    macro_rules! each {
        ($instruction:ident, $a:expr, $b:expr) => {{
            let (mut a, b): (Registers, Registers) = (cast($a), cast($b));
            for (a, b) in a.iter_mut().zip(b) {
                // SAFETY: only `Vector`'s methods come here, and one exists only with AVX2.
                *a = unsafe { $instruction(*a, b) };
            }
            a
        }};
    }

    impl Lanes for Vector {
        #[inline(always)]
        fn add(self, a: Row, b: Row) -> Row {
            cast(each!(_mm256_add_epi16, a, b))
        }

        #[inline(always)]
        fn sub(self, a: Row, b: Row) -> Row {
            cast(each!(_mm256_sub_epi16, a, b))
        }

        #[inline(always)]
        fn clip(self, row: Row) -> Row {
            let positive = each!(_mm256_max_epi16, row, Row::default());
            cast(each!(_mm256_min_epi16, positive, Row([CEILING; _])))
        }

        #[inline(always)]
        fn dot(self, activations: Row, weights: Row) -> i32 {
            let products = each!(_mm256_madd_epi16, activations, weights);
            // SAFETY: a `Vector` exists only with AVX2.
            unsafe {
                let mut eight = products[0];
                for &more in &products[1..] {
                    eight = _mm256_add_epi32(eight, more);
                }
                let four = _mm_add_epi32(
                    _mm256_castsi256_si128(eight),
                    _mm256_extracti128_si256::<1>(eight),
                );
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use bytemuck::cast;

    use super::{CEILING, Lanes, Row};

    type Registers = [int16x8_t; size_of::<Row>() / 16];

    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub const NAME: &str = "neon";

        pub fn detect() -> Option<Self> {
            Some(Self(()))
        }
    }

    /// Applies an instruction to each register of two rows.
    macro_rules! each {
        ($instruction:ident, $a:expr, $b:expr) => {{
            let (mut a, b): (Registers, Registers) = (cast($a), cast($b));
            for (a, b) in a.iter_mut().zip(b) {
                // SAFETY: every AArch64 CPU has NEON.
                *a = unsafe { $instruction(*a, b) };
            }
            a
        }};
    }

    impl Lanes for Vector {
        #[inline(always)]
        fn add(self, a: Row, b: Row) -> Row {
            cast(each!(vaddq_s16, a, b))
        }

        #[inline(always)]
        fn sub(self, a: Row, b: Row) -> Row {
            cast(each!(vsubq_s16, a, b))
        }

        #[inline(always)]
        fn clip(self, row: Row) -> Row {
            let positive = each!(vmaxq_s16, row, Row::default());
            cast(each!(vminq_s16, positive, Row([CEILING; _])))
        }

        #[inline(always)]
        fn dot(self, activations: Row, weights: Row) -> i32 {
            let (activations, weights): (Registers, Registers) = (cast(activations), cast(weights));
            // SAFETY: every AArch64 CPU has NEON.
            unsafe {
                let mut sums = vdupq_n_s32(0);
                for (a, w) in activations.into_iter().zip(weights) {
                    sums = vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(w)), a, w);
                }
                vaddvq_s32(sums)
            }
        }
    }
}
