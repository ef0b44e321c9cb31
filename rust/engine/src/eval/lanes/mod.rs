//! Arithmetic on channels, with AVX-512, AVX2, NEON or none of them. All agree to the bit.

#[cfg(target_arch = "aarch64")]
pub mod neon;
#[cfg(target_arch = "x86_64")]
pub mod x86;

use bytemuck::{Pod, Zeroable};

use super::shape::{HIDDEN, PER_POINT};

pub const CHANNELS: usize = 2 * PER_POINT;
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
    /// How many of them each colour has.
    const PER_COLOR: usize = size_of::<Self>() / size_of::<i16>() / 2;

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

/// Applies an instruction to each register of two sets of channels.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! apply {
    ($instruction:ident, $a:expr, $b:expr) => {
        $crate::eval::lanes::each(
            $a,
            $b,
            #[inline(always)]
            // SAFETY: only methods come here, whose `self` shows that the CPU has the instruction.
            |a, b| unsafe { $instruction(a, b) },
        )
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use apply;

/// A set of instructions. Having a value of the type shows that the CPU has them.
pub trait Lanes: Copy {
    /// The partial sums of a dot product.
    type Partial: Pod;

    /// `a + b`, wrapping.
    fn add<C: Channels>(self, a: C, b: C) -> C;
    /// `a - b`, wrapping.
    fn sub<C: Channels>(self, a: C, b: C) -> C;
    /// The upper 16 bits of `a * b`, where `a` is not negative.
    fn high_product<C: Channels>(self, a: C, b: C) -> C;
    /// Each channel's activation.
    fn clip<C: Channels>(self, sums: C) -> C;
    /// `activations * factors / 256`, rounded to the nearest.
    fn scale<C: Channels>(self, activations: C, factors: C) -> C;
    /// `partial` with the products of `a` and `b` added, wrapping.
    fn add_dot<C: Channels>(self, partial: Self::Partial, a: C, b: C) -> Self::Partial;
    /// The sum of the partial sums, wrapping.
    fn total(self, partial: Self::Partial) -> i32;
    /// Each of `sums`, plus the products of two `inputs` and its two `weights`.
    fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums;

    /// The sum of the products of activations and weights.
    #[inline(always)]
    fn dot<C: Channels>(self, activations: C, weights: C) -> i32 {
        self.total(self.add_dot(Zeroable::zeroed(), activations, weights))
    }
}

/// The whole number nearest to a small float. A cast would be slow, as it must clamp.
#[inline(always)]
pub fn nearest(number: f32) -> i16 {
    /// Adding this leaves that number in the low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    (number + ROUNDER).to_bits() as i16
}

/// The instructions to work with.
#[derive(Clone, Copy)]
pub enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon,
    Scalar,
}

impl InstructionSet {
    /// Those that this CPU has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(Self::Neon),
            Some(Self::Scalar),
        ];
        paths.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Scalar)
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon => "neon",
            Self::Scalar => "scalar",
        }
    }
}

/// Evaluates `$body` with `$lanes` bound to the instructions of `$set`.
macro_rules! with_lanes {
    ($set:expr, |$lanes:ident| $body:expr) => {
        match $set {
            #[cfg(target_arch = "x86_64")]
            $crate::eval::lanes::InstructionSet::Avx512($lanes) => $lanes.run(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::eval::lanes::InstructionSet::Avx2($lanes) => $crate::cpu::fast(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            $crate::eval::lanes::InstructionSet::Neon => {
                let $lanes = $crate::eval::lanes::neon::Neon;
                $body
            }
            $crate::eval::lanes::InstructionSet::Scalar => {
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
    type Partial = i32;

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
    fn scale<C: Channels>(self, activations: C, factors: C) -> C {
        each(activations, factors, |a: i16, b| ((i32::from(a) * i32::from(b) + 128) >> 8) as i16)
    }

    #[inline(always)]
    fn add_dot<C: Channels>(self, partial: i32, mut a: C, mut b: C) -> i32 {
        let pairs = parts::<i16>(&mut a).iter().zip(parts::<i16>(&mut b));
        pairs.map(|(a, b)| i32::from(*a) * i32::from(*b)).fold(partial, i32::wrapping_add)
    }

    #[inline(always)]
    fn total(self, partial: i32) -> i32 {
        partial
    }

    #[inline(always)]
    fn add_products(self, mut sums: Sums, [a, b]: [i16; 2], weights: &PairWeights) -> Sums {
        for (sum, &[for_a, for_b]) in sums.iter_mut().zip(&weights.0) {
            *sum += i32::from(a) * i32::from(for_a) + i32::from(b) * i32::from(for_b);
        }
        sums
    }
}
