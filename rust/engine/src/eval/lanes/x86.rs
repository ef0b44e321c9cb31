//! The vector instructions of x86-64, in registers of two widths.

use std::arch::x86_64::*;

use bytemuck::{must_cast, must_cast_ref};

use super::{CEILING, Channels, Lanes, PairWeights, Sums, apply, parts};
use crate::cpu;
use crate::eval::shape::HIDDEN;

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        cpu::has_avx2().then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    /// VBMI2 is not used, but marks the CPUs that keep their clock speed with wide registers.
    pub fn detect() -> Option<Self> {
        let has_all = cpu::has_avx2()
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("avx512vbmi2");
        has_all.then_some(Self(()))
    }

    /// Runs `body`, compiled for these instructions, as [`cpu::fast`] does for AVX2.
    #[inline(always)]
    pub fn run<T>(self, body: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vl,avx512vnni,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx512<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: `detect` found every feature that the function enables.
        unsafe { with_avx512(body) }
    }
}

/// The methods of [`Lanes`] that differ only in the names of their instructions.
macro_rules! by_channel {
    (
        $add:ident, $sub:ident, $high_product:ident, $product:ident, $rounded_product:ident,
        $min:ident, $max:ident
    ) => {
        #[inline(always)]
        fn add<C: Channels>(self, a: C, b: C) -> C {
            apply!($add, a, b)
        }

        #[inline(always)]
        fn sub<C: Channels>(self, a: C, b: C) -> C {
            apply!($sub, a, b)
        }

        #[inline(always)]
        fn high_product<C: Channels>(self, a: C, b: C) -> C {
            apply!($high_product, a, b)
        }

        #[inline(always)]
        fn scale<C: Channels>(self, activations: C, factors: C) -> C {
            apply!($rounded_product, apply!($product, activations, C::all(128)), factors)
        }

        #[inline(always)]
        fn clip<C: Channels>(self, sums: C) -> C {
            apply!($min, apply!($max, sums, C::all(0)), C::all(CEILING))
        }
    };
}

impl Lanes for Avx2 {
    type Partial = [i32; 8];

    by_channel!(
        _mm256_add_epi16,
        _mm256_sub_epi16,
        _mm256_mulhi_epi16,
        _mm256_mullo_epi16,
        _mm256_mulhrs_epi16,
        _mm256_min_epi16,
        _mm256_max_epi16
    );

    #[inline(always)]
    fn add_dot<C: Channels>(self, partial: [i32; 8], mut a: C, mut b: C) -> [i32; 8] {
        let mut sums = must_cast(partial);
        for (a, b) in parts(&mut a).iter().zip(parts(&mut b)) {
            // SAFETY: `self` exists only with AVX2.
            sums = unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(*a, *b)) };
        }
        must_cast(sums)
    }

    #[inline(always)]
    fn total(self, partial: [i32; 8]) -> i32 {
        let eight = must_cast(partial);
        // SAFETY: `self` exists only with AVX2.
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums {
        let mut sums: [__m256i; HIDDEN / 8] = must_cast(sums);
        let weights: &[__m256i; HIDDEN / 8] = must_cast_ref(weights);
        // SAFETY: `self` exists only with AVX2.
        unsafe {
            let inputs = _mm256_set1_epi32(must_cast(inputs));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(inputs, weights));
            }
        }
        must_cast(sums)
    }
}

impl Lanes for Avx512 {
    type Partial = [i32; 16];

    by_channel!(
        _mm512_add_epi16,
        _mm512_sub_epi16,
        _mm512_mulhi_epi16,
        _mm512_mullo_epi16,
        _mm512_mulhrs_epi16,
        _mm512_min_epi16,
        _mm512_max_epi16
    );

    #[inline(always)]
    fn add_dot<C: Channels>(self, partial: [i32; 16], mut a: C, mut b: C) -> [i32; 16] {
        let mut sums = must_cast(partial);
        for (a, b) in parts(&mut a).iter().zip(parts(&mut b)) {
            // SAFETY: `self` exists only with AVX-512 and VNNI.
            sums = unsafe { _mm512_dpwssd_epi32(sums, *a, *b) };
        }
        must_cast(sums)
    }

    #[inline(always)]
    fn total(self, partial: [i32; 16]) -> i32 {
        // SAFETY: `self` exists only with AVX-512.
        unsafe { _mm512_reduce_add_epi32(must_cast(partial)) }
    }

    #[inline(always)]
    fn add_products(self, sums: Sums, inputs: [i16; 2], weights: &PairWeights) -> Sums {
        let mut sums: [__m512i; HIDDEN / 16] = must_cast(sums);
        let weights: &[__m512i; HIDDEN / 16] = must_cast_ref(weights);
        // SAFETY: `self` exists only with AVX-512 and VNNI.
        unsafe {
            let inputs = _mm512_set1_epi32(must_cast(inputs));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum = _mm512_dpwssd_epi32(*sum, inputs, weights);
            }
        }
        must_cast(sums)
    }
}
