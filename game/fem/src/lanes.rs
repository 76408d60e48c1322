//! Arithmetic on eight numbers at once, and the choice of instructions at run time.
//!
//! Every backend uses only correctly rounded operations, in the same order and never fused, so all
//! of them give the same bits.

use glam::Vec3;
use std::ops::{Add, Div, Mul, Sub};

pub(crate) const LANES: usize = 8;

/// The instructions that the solver runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(crate) Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    Scalar,
    Portable,
    /// Made only by [`Backend::fastest`], once it has seen that the processor has them.
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Backend {
    /// One element at a time: the baseline for benchmarks.
    pub const SCALAR: Self = Self(Instructions::Scalar);
    /// Plain arrays, which the compiler turns into whatever the build's target has.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// The fastest backend that this processor can run.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Instructions::Avx2);
        }
        Self::PORTABLE
    }

    /// A name for reports.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Scalar => "scalar",
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
        }
    }
}

/// Calls an `#[inline(always)]` function that is generic over [`Lanes`], compiled for a backend.
macro_rules! dispatch {
    ($backend:expr, $function:ident($($name:ident: $kind:ty),*) $(-> $output:ty)?) => {
        match $backend.0 {
            #[cfg(target_arch = "x86_64")]
            $crate::lanes::Instructions::Avx2 => {
                #[target_feature(enable = "avx2")]
                fn with_avx2($($name: $kind),*) $(-> $output)? {
                    $function::<$crate::lanes::Avx2>($($name),*)
                }
                // SAFETY: this variant exists only on a processor that has AVX2.
                unsafe { with_avx2($($name),*) }
            }
            _ => $function::<$crate::lanes::Array<8>>($($name),*),
        }
    };
}
pub(crate) use dispatch;

/// One number for each lane, as it lies in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub(crate) struct Row(pub [f32; LANES]);

/// One vector for each lane, as it lies in memory.
pub(crate) type Row3 = [Row; 3];

pub(crate) fn lane_of(rows: &Row3, lane: usize) -> Vec3 {
    Vec3::new(rows[0].0[lane], rows[1].0[lane], rows[2].0[lane])
}

pub(crate) fn set_lane(rows: &mut Row3, lane: usize, value: Vec3) {
    [rows[0].0[lane], rows[1].0[lane], rows[2].0[lane]] = value.to_array();
}

/// `WIDTH` numbers in registers.
pub(crate) trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const WIDTH: usize;
    fn splat(value: f32) -> Self;
    fn read(from: &[f32], at: usize) -> Self;
    fn write(self, to: &mut [f32], at: usize);
    fn sqrt(self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
}

/// A whole [`Row`] in registers.
pub(crate) trait Lanes: Real {
    /// Exchanges each lane with the one whose number differs in bit `AXIS`.
    fn mirrored<const AXIS: usize>(self) -> Self;
    /// Bit `i` is set where lane `i` is less than that of `other`.
    fn below(self, other: Self) -> u8;
    /// The whole part of each lane, which must lie from 0 to 2³¹.
    fn whole(self) -> Self;
    /// The same, as places in a slice.
    fn places(self) -> [u32; LANES];
    /// For each lane, the number at its place and the number after that.
    fn pairs(from: &[f32], places: &[u32; LANES]) -> (Self, Self);

    #[inline(always)]
    fn load(row: &Row) -> Self {
        Self::read(&row.0, 0)
    }

    #[inline(always)]
    fn row(self) -> Row {
        let mut row = Row::default();
        self.write(&mut row.0, 0);
        row
    }

    #[inline(always)]
    fn sum(self) -> f32 {
        let pairs = self + self.mirrored::<0>();
        let fours = pairs + pairs.mirrored::<1>();
        (fours + fours.mirrored::<2>()).row().0[0]
    }

    #[inline(always)]
    fn greatest(self) -> f32 {
        let pairs = self.max(self.mirrored::<0>());
        let fours = pairs.max(pairs.mirrored::<1>());
        fours.max(fours.mirrored::<2>()).row().0[0]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Array<const N: usize>([f32; N]);

impl<const N: usize> Array<N> {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl<const N: usize> Real for Array<N> {
    const WIDTH: usize = N;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    fn read(from: &[f32], at: usize) -> Self {
        let mut lanes = [0.0; N];
        lanes.copy_from_slice(&from[at..at + N]);
        Self(lanes)
    }

    #[inline(always)]
    fn write(self, to: &mut [f32], at: usize) {
        to[at..at + N].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.zip(self, |value, _| value.sqrt())
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }
}

impl Lanes for Array<LANES> {
    #[inline(always)]
    fn mirrored<const AXIS: usize>(self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane ^ (1 << AXIS)]))
    }

    #[inline(always)]
    fn below(self, other: Self) -> u8 {
        (0..LANES).fold(0, |bits, lane| {
            bits | u8::from(self.0[lane] < other.0[lane]) << lane
        })
    }

    #[inline(always)]
    fn whole(self) -> Self {
        Self(self.0.map(|value| value as i32 as f32))
    }

    #[inline(always)]
    fn places(self) -> [u32; LANES] {
        self.0.map(|value| value as u32)
    }

    #[inline(always)]
    fn pairs(from: &[f32], places: &[u32; LANES]) -> (Self, Self) {
        let at = |next: usize| Self(places.map(|place| from[place as usize + next]));
        (at(0), at(1))
    }
}

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    // SAFETY, for the whole module: `Avx2` is named only where `Instructions::Avx2` has been
    // matched, so the instructions exist. Loads and stores go through bounds-checked slices.
    use super::{LANES, Lanes, Real};
    use std::arch::x86_64::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Avx2(pub(super) __m256);

    impl Real for Avx2 {
        const WIDTH: usize = LANES;

        #[inline(always)]
        fn splat(value: f32) -> Self {
            Self(unsafe { _mm256_set1_ps(value) })
        }

        #[inline(always)]
        fn read(from: &[f32], at: usize) -> Self {
            let lanes = &from[at..at + LANES];
            Self(unsafe { _mm256_loadu_ps(lanes.as_ptr()) })
        }

        #[inline(always)]
        fn write(self, to: &mut [f32], at: usize) {
            let lanes = &mut to[at..at + LANES];
            unsafe { _mm256_storeu_ps(lanes.as_mut_ptr(), self.0) }
        }

        #[inline(always)]
        fn sqrt(self) -> Self {
            Self(unsafe { _mm256_sqrt_ps(self.0) })
        }

        #[inline(always)]
        fn max(self, other: Self) -> Self {
            Self(unsafe { _mm256_max_ps(self.0, other.0) })
        }

        #[inline(always)]
        fn min(self, other: Self) -> Self {
            Self(unsafe { _mm256_min_ps(self.0, other.0) })
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn mirrored<const AXIS: usize>(self) -> Self {
            Self(unsafe {
                match AXIS {
                    0 => _mm256_permute_ps::<0b10_11_00_01>(self.0),
                    1 => _mm256_permute_ps::<0b01_00_11_10>(self.0),
                    _ => _mm256_permute2f128_ps::<1>(self.0, self.0),
                }
            })
        }

        #[inline(always)]
        fn below(self, other: Self) -> u8 {
            unsafe { _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_LT_OQ>(self.0, other.0)) as u8 }
        }

        #[inline(always)]
        fn whole(self) -> Self {
            Self(unsafe { _mm256_cvtepi32_ps(_mm256_cvttps_epi32(self.0)) })
        }

        #[inline(always)]
        fn places(self) -> [u32; LANES] {
            unsafe { std::mem::transmute(_mm256_cvttps_epi32(self.0)) }
        }

        #[inline(always)]
        fn pairs(from: &[f32], places: &[u32; LANES]) -> (Self, Self) {
            // The gather instructions are slower than plain loads on many processors.
            let mut bits = [0.0; LANES];
            for (bits, &place) in bits.iter_mut().zip(places) {
                let pair = &from[place as usize..place as usize + 2];
                *bits = unsafe { pair.as_ptr().cast::<f64>().read_unaligned() };
            }
            let [a, b, c, d, e, f, g, h] = bits;
            unsafe {
                let low = _mm256_castpd_ps(_mm256_setr_pd(a, b, e, f));
                let high = _mm256_castpd_ps(_mm256_setr_pd(c, d, g, h));
                (
                    Self(_mm256_shuffle_ps::<0b10_00_10_00>(low, high)),
                    Self(_mm256_shuffle_ps::<0b11_01_11_01>(low, high)),
                )
            }
        }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl<const N: usize> $name for Array<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: as for the `avx2` module.
                Self(unsafe { std::arch::x86_64::$intrinsic(self.0, other.0) })
            }
        }
    };
}
operator!(Add, add, _mm256_add_ps);
operator!(Sub, sub, _mm256_sub_ps);
operator!(Mul, mul, _mm256_mul_ps);
operator!(Div, div, _mm256_div_ps);
