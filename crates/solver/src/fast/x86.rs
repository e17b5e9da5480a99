//! AVX2 and AVX-512. A kernel is handed out only once the CPU has shown that it can run it, and
//! these types are used nowhere else.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Kernel;
use super::batch::{Lanes, Row, count};

pub(super) fn avx2() -> Option<Kernel> {
    #[target_feature(enable = "avx2,popcnt")]
    fn kernel(rows: &[Row]) -> u64 {
        count(Avx2, rows)
    }
    let is_here = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the CPU has both features.
    is_here.then_some(|rows| unsafe { kernel(rows) })
}

pub(super) fn avx512() -> Option<Kernel> {
    #[target_feature(enable = "avx512f,popcnt")]
    fn kernel(rows: &[Row]) -> u64 {
        count(Avx512, rows)
    }
    let is_here = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt");
    // SAFETY: the CPU has both features.
    is_here.then_some(|rows| unsafe { kernel(rows) })
}

#[derive(Clone, Copy)]
struct Avx2;

#[repr(align(32))]
struct Orders([[u32; 8]; 256]);

/// AVX2 cannot pack, but it can permute: for each choice of lanes, those lanes first.
static ORDERS: Orders = {
    let (mut orders, mut chosen) = ([[0; 8]; 256], 0_usize);
    while chosen < 256 {
        let (mut left, mut place) = (chosen, 0);
        while left != 0 {
            orders[chosen][place] = left.trailing_zeros();
            (left, place) = (left & (left - 1), place + 1);
        }
        chosen += 1;
    }
    Orders(orders)
};

impl Lanes<8> for Avx2 {
    #[inline(always)]
    fn nonzero(self, lanes: [u32; 8]) -> u32 {
        // SAFETY: the CPU has AVX2, and any 32 bytes are a vector.
        unsafe {
            // No mask has its top bit, so those that are not zero are positive.
            let positive =
                _mm256_cmpgt_epi32(transmute::<[u32; 8], __m256i>(lanes), _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u32
        }
    }

    #[inline(always)]
    fn pack(self, lanes: [u32; 8], chosen: u32) -> [u32; 8] {
        // SAFETY: the CPU has AVX2, and any 32 bytes are both a vector and eight numbers.
        unsafe {
            let order = transmute::<[u32; 8], __m256i>(ORDERS.0[chosen as usize % 256]);
            transmute(_mm256_permutevar8x32_epi32(transmute::<[u32; 8], __m256i>(lanes), order))
        }
    }
}

#[derive(Clone, Copy)]
struct Avx512;

impl Lanes<16> for Avx512 {
    #[inline(always)]
    fn nonzero(self, lanes: [u32; 16]) -> u32 {
        // SAFETY: the CPU has AVX-512F, and any 64 bytes are a vector.
        unsafe {
            let lanes = transmute::<[u32; 16], __m512i>(lanes);
            _mm512_test_epi32_mask(lanes, lanes).into()
        }
    }

    /// In a register, as packing straight into memory is slow on AMD.
    #[inline(always)]
    fn pack(self, lanes: [u32; 16], chosen: u32) -> [u32; 16] {
        // SAFETY: the CPU has AVX-512F, and any 64 bytes are both a vector and sixteen numbers.
        unsafe {
            transmute(_mm512_maskz_compress_epi32(
                chosen as u16,
                transmute::<[u32; 16], __m512i>(lanes),
            ))
        }
    }
}
