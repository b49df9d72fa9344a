//! Those of the C source's primitives that `core` lacks.

#![allow(dead_code, reason = "a set of curves need not use every primitive")]

use core::ffi::CStr;
use core::hint::black_box;

use zeroize::optimization_barrier;

/// A type with a value that holds nothing: what a new variable starts as, and a wipe leaves.
pub trait Zero: Copy {
    const ZERO: Self;
}

macro_rules! zero_numbers {
    ($($number:ty),*) => {$(
        impl Zero for $number {
            const ZERO: Self = 0;
        }
    )*};
}

zero_numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128);

impl<T: Zero, const N: usize> Zero for [T; N] {
    const ZERO: Self = [T::ZERO; N];
}

/// Zeroes an object, in a way that the compiler does not remove.
#[inline]
pub fn wipe<T: Zero>(secret: &mut T) {
    *secret = T::ZERO;
    optimization_barrier(secret);
}

/// Zeroes bytes, in a way that the compiler does not remove.
#[inline]
pub fn wipe_bytes(secret: &mut [u8]) {
    secret.fill(0);
    optimization_barrier(secret);
}

/// All ones for 1 and zero for 0. Hides the bit, so the compiler cannot make a branch of it.
#[inline]
pub fn mask_32(bit: u32) -> u32 {
    black_box(bit.wrapping_neg())
}

#[inline]
pub fn mask_64(bit: u32) -> u64 {
    black_box(u64::from(bit).wrapping_neg())
}

/// Marks a value computed from secrets as public, so that code may branch on it.
#[inline]
pub fn declassify(value: u32) -> u32 {
    // The caller's comparison must not reach back into the computation, and end it early.
    black_box(value)
}

/// Marks bytes computed from secrets as public.
#[inline]
pub fn declassify_bytes(_bytes: &[u8], _size: usize) {}

#[inline]
pub fn multiply_32(a: u32, b: u32) -> u64 {
    u64::from(a).wrapping_mul(u64::from(b))
}

#[inline]
pub fn multiply_signed_32(a: i32, b: i32) -> i64 {
    i64::from(a).wrapping_mul(i64::from(b))
}

macro_rules! byte_order {
    ($word:ty, $load:ident, $from_bytes:ident, $store:ident, $to_bytes:ident) => {
        #[inline]
        pub fn $load(bytes: &[u8]) -> $word {
            let mut word = [0; size_of::<$word>()];
            word.copy_from_slice(&bytes[..size_of::<$word>()]);
            <$word>::$from_bytes(word)
        }

        #[inline]
        pub fn $store(bytes: &mut [u8], word: $word) {
            bytes[..size_of::<$word>()].copy_from_slice(&word.$to_bytes());
        }
    };
}

byte_order!(u32, load_be32, from_be_bytes, store_be32, to_be_bytes);
byte_order!(u32, load_le32, from_le_bytes, store_le32, to_le_bytes);
byte_order!(u64, load_be64, from_be_bytes, store_be64, to_be_bytes);
byte_order!(u64, load_le64, from_le_bytes, store_le64, to_le_bytes);

/// The text before the first zero of a table.
pub fn text(table: &'static [u8]) -> &'static str {
    let text = CStr::from_bytes_until_nul(table).expect("a table of text ends in a zero");
    text.to_str().expect("a table of text is ASCII")
}
