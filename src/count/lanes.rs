//! AVX2 vectors of bit masks, behind a safe interface. All the counter's `unsafe` is here.
//!
//! The one unusual operation is *packing*: keep some lanes, and close the gaps. AVX2 has no such
//! instruction, so the comparison's bit mask picks a shuffle from a table:
//!
//! ```text
//! lanes   a b c d e f g h
//! drop    0 1 1 0 1 0 1 1     the shuffle is 0, 3, 5, ...
//! packed  a d f ? ? ? ? ?     and the next write starts after the f
//! ```
//!
//! A vector can be made only from an [`Avx2`], which exists only if the processor has AVX2. That
//! is why each block below may use its instructions.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

/// Proof that the processor has AVX2 and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// Work that is worth compiling for AVX2. `run` and all it calls must be `#[inline(always)]`.
pub trait Vectorised {
    fn run(self, cpu: Avx2) -> u64;
}

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Avx2(()))
    }

    pub fn run(self, work: impl Vectorised) -> u64 {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn with_avx2(cpu: Avx2, work: impl Vectorised) -> u64 {
            work.run(cpu)
        }
        // SAFETY: `self` proves that the processor has both features.
        unsafe { with_avx2(self, work) }
    }
}

/// 32 bytes of lanes that are each `BYTES` wide: sixteen masks of 16 bits, or eight of 32.
#[derive(Clone, Copy)]
pub struct Lanes<const BYTES: usize>(__m256i);

/// The distance for a shift, in the form that the instruction takes.
#[derive(Clone, Copy)]
pub struct Distance(__m128i);

/// Which lanes to keep: a shuffle within each half of a vector, and the bytes kept in each.
#[derive(Clone, Copy)]
pub struct Packing {
    shuffle: __m256i,
    low_bytes: usize,
    pub bytes: usize,
}

/// Calls the 16-bit or the 32-bit form of an instruction.
macro_rules! by_width {
    ($narrow:ident, $wide:ident, $($argument:expr),+) => {
        // SAFETY: a vector or an `Avx2` is at hand, and the instruction touches no memory.
        unsafe { Lanes(if BYTES == 2 { $narrow($($argument),+) } else { $wide($($argument),+) }) }
    };
}

impl Distance {
    #[inline(always)]
    pub fn new(bits: u32) -> Distance {
        // SAFETY: every x86-64 processor has SSE2.
        Distance(unsafe { _mm_cvtsi32_si128(bits as i32) })
    }
}

impl<const BYTES: usize> Lanes<BYTES> {
    #[inline(always)]
    pub fn splat(_: Avx2, mask: u32) -> Self {
        by_width!(_mm256_set1_epi16, _mm256_set1_epi32, mask as _)
    }

    #[inline(always)]
    pub fn load(_: Avx2, from: &[u8]) -> Self {
        // SAFETY: the slice is 32 bytes long, and the load needs no alignment.
        Lanes(unsafe { _mm256_loadu_si256(from[..32].as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn lowest_bit(self) -> Self {
        self & by_width!(_mm256_sub_epi16, _mm256_sub_epi32, _mm256_setzero_si256(), self.0)
    }

    #[inline(always)]
    pub fn shift_left(self, by: Distance) -> Self {
        by_width!(_mm256_sll_epi16, _mm256_sll_epi32, self.0, by.0)
    }

    #[inline(always)]
    pub fn shift_right(self, by: Distance) -> Self {
        by_width!(_mm256_srl_epi16, _mm256_srl_epi32, self.0, by.0)
    }

    /// The bits that are not set in `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        by_width!(_mm256_andnot_si256, _mm256_andnot_si256, other.0, self.0)
    }

    /// The smaller of each pair of lanes, so zero wherever either is.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        by_width!(_mm256_min_epu16, _mm256_min_epu32, self.0, other.0)
    }

    /// All ones in the lanes that are equal, and zero in the rest.
    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        by_width!(_mm256_cmpeq_epi16, _mm256_cmpeq_epi32, self.0, other.0)
    }

    #[inline(always)]
    pub fn is_zero(self) -> Self {
        by_width!(_mm256_cmpeq_epi16, _mm256_cmpeq_epi32, self.0, _mm256_setzero_si256())
    }

    /// The packing that keeps the lanes that are not zero.
    #[inline(always)]
    pub fn nonzero(self) -> Packing {
        let zero = self.is_zero().0;
        // SAFETY: `self` proves AVX2, and each load reads one whole entry of the table.
        unsafe {
            // One bit for each two bytes: the low half's in bits 0-7, the high half's in 16-23.
            let dropped = _mm256_movemask_epi8(_mm256_packs_epi16(zero, zero));
            let (low, high) = (dropped as u8, (dropped >> 16) as u8);
            let [low_half, high_half] =
                [low, high].map(|half| SHUFFLES[half as usize].as_ptr().cast());
            Packing {
                shuffle: _mm256_loadu2_m128i(high_half, low_half),
                low_bytes: (dropped as u16).count_zeros() as usize,
                bytes: dropped.count_zeros() as usize,
            }
        }
    }

    /// Writes the kept lanes to the start of `to`, and rubbish to the rest of its first 32 bytes.
    #[inline(always)]
    pub fn store_packed(self, packing: Packing, to: &mut [u8]) {
        let to = to[..32].as_mut_ptr();
        // SAFETY: `self` proves AVX2. `low_bytes` is at most 16, so both stores are within `to`.
        unsafe {
            let packed = _mm256_shuffle_epi8(self.0, packing.shuffle);
            _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
            _mm_storeu_si128(
                to.add(packing.low_bytes).cast(),
                _mm256_extracti128_si256::<1>(packed),
            );
        }
    }
}

/// For each set of dropped two-byte pieces, the bytes of the other pieces, in order.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut byte, mut kept) = (0, 0);
        while byte < 16 {
            if dropped >> (byte / 2) & 1 == 0 {
                table[dropped][kept] = byte;
                kept += 1;
            }
            byte += 1;
        }
        dropped += 1;
    }
    table
};

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl<const BYTES: usize> $name for Lanes<BYTES> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                by_width!($instruction, $instruction, self.0, other.0)
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
