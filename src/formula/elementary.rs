//! exp, ln, sin and cos over rows of lanes, to about 2 ulp. Those of `wide` fuse operations on some targets, and its
//! sine loses large arguments. These use plain arithmetic only, so they give the same bits everywhere.

use crate::lanes::{Lanes, WIDTH};
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_PI, LOG2_E};

/// Adding this rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
const SIGN: Lanes = all(-0.0);
const FRACTION_BITS: u32 = 52;
const EXPONENT_BIAS: f64 = 1023.0;

/// ln 2 and π/2 as sums. The leading parts are short, so their products with a whole number are exact.
const LN_2_PARTS: [f64; 2] = [0.6931471803691238, 1.9082149292705877e-10];
const QUARTER_TURN_PARTS: [f64; 3] = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21];
const LARGEST_QUICK_ANGLE: f64 = 1e6;

/// The Taylor coefficients 1/first!, sign/(first + 2)!, 1/(first + 4)!, …
const fn taylor<const N: usize>(first: usize, sign: f64) -> [f64; N] {
    let (mut terms, mut factorial, mut n) = ([0.0; N], 1.0, 1);
    while n < first + 2 * N {
        factorial *= n as f64;
        if n >= first && (n - first).is_multiple_of(2) {
            terms[(n - first) / 2] = 1.0 / factorial;
            factorial *= sign;
        }
        n += 1;
    }
    terms
}

/// In a build for size, `Lanes::splat` is a loop through memory, and so is every operator between lanes and an `f64`.
#[inline(always)]
pub const fn all(value: f64) -> Lanes {
    Lanes::new([value, value, value, value])
}

/// Written out, since a build for size unrolls no loop, and in pairs, so that the products do not wait on each other.
#[inline(always)]
fn polynomial(x: Lanes, c: [f64; 6]) -> Lanes {
    let square = x * x;
    (x * all(c[1]) + all(c[0])) + square * ((x * all(c[3]) + all(c[2])) + square * (x * all(c[5]) + all(c[4])))
}

#[inline(always)]
fn round(x: Lanes) -> Lanes {
    (x + all(ROUNDER)) - all(ROUNDER)
}

/// 2ⁿ for a whole `n` in the normal range.
#[inline(always)]
fn two_to(n: Lanes) -> Lanes {
    Lanes::from_bits((n + all(ROUNDER + EXPONENT_BIAS)).to_bits() << FRACTION_BITS)
}

/// eˣ − `less`. Subtracting before the last rounding keeps eˣ − 1 accurate near zero.
#[inline(never)]
fn exp_less(out: &mut [Lanes], row: &[Lanes], less: f64) {
    for (out, &x) in out.iter_mut().zip(row) {
        // Unlike `Lanes::min`, this keeps NaN.
        let x = x.abs().simd_gt(all(1000.0)).select(all(1000.0) | (x & SIGN), x);
        let n = round(x * all(LOG2_E));
        let r = (x - n * all(LN_2_PARTS[0])) - n * all(LN_2_PARTS[1]);
        let square = r * r;
        let (even, odd) = (polynomial(square, const { taylor(2, 1.0) }), polynomial(square, const { taylor(3, 1.0) }));
        let rest = r + square * (even + r * odd);
        // Scaling by 2ⁿ in two halves lets the last product overflow or underflow as it should.
        let half = round(n * all(0.5));
        let scale = |value| value * two_to(half) * two_to(n - half);
        *out = if less == 0.0 { scale(rest + Lanes::ONE) } else { scale(rest) + (scale(Lanes::ONE) - all(less)) };
    }
}

pub fn exp(out: &mut [Lanes], row: &[Lanes]) {
    exp_less(out, row, 0.0);
}

#[inline(never)]
pub fn tanh(x: Lanes) -> Lanes {
    let fall = of(|out, row| exp_less(out, row, 1.0), x.abs() * all(-2.0));
    (fall / (fall + all(2.0))).abs() | (x & SIGN)
}

#[inline(never)]
pub fn cosh(x: Lanes) -> Lanes {
    let half = of(exp, x.abs()) * all(0.5);
    half + all(0.25) / half
}

#[inline(never)]
pub fn ln(out: &mut [Lanes], row: &[Lanes]) {
    const LOW: [f64; 6] = [2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0, 2.0 / 13.0];
    let one = Lanes::ONE.to_bits();
    for (out, &x) in out.iter_mut().zip(row) {
        // x = 2ⁿ (1 + f) with 1 + f between √½ and √2, and ln(1 + f) = 2 artanh(s).
        let biased = (x.to_bits() + (one - all(FRAC_1_SQRT_2).to_bits())) >> FRACTION_BITS;
        let n = (Lanes::from_bits(biased) | all(ROUNDER)) - all(ROUNDER + EXPONENT_BIAS);
        let f = Lanes::from_bits(x.to_bits() - (biased << FRACTION_BITS) + one) - Lanes::ONE;
        let s = f / (f + all(2.0));
        let z = s * s;
        let high = (z * all(2.0 / 19.0) + all(2.0 / 17.0)) * z + all(2.0 / 15.0);
        let series = z * (polynomial(z, LOW) + (z * z * z) * (z * z * z) * high);
        *out = n * all(LN_2_PARTS[0]) + (f - (s * (f - series) - n * all(LN_2_PARTS[1])));
        let normal = x.simd_ge(all(f64::MIN_POSITIVE)) & x.simd_le(all(f64::MAX));
        if !normal.all() {
            *out = normal.select(*out, each(x, x, |x, _| libm::log(x)));
        }
    }
}

#[inline(never)]
pub fn sin_cos(sines: &mut [Lanes], cosines: &mut [Lanes], row: &[Lanes]) {
    const SINE: [f64; 6] = taylor(5, -1.0);
    const COSINE: [f64; 6] = taylor(6, -1.0);
    for ((sine, cosine), &x) in sines.iter_mut().zip(cosines).zip(row) {
        let rounded = x * all(FRAC_2_PI) + all(ROUNDER);
        let (quarters, quadrant) = (rounded - all(ROUNDER), rounded.to_bits());
        let [first, second, third] = QUARTER_TURN_PARTS;
        let r = ((x - quarters * all(first)) - quarters * all(second)) - quarters * all(third);
        let z = r * r;
        let sin = r + r * z * (z * polynomial(z, SINE) - all(1.0 / 6.0));
        let cos = Lanes::ONE - (z * all(0.5) - z * z * (all(1.0 / 24.0) - z * polynomial(z, COSINE)));
        // The quadrant's two bits, each in the place of a sign.
        let (odd, lower_half) = (Lanes::from_bits(quadrant << 63), Lanes::from_bits(quadrant << 62) & SIGN);
        let swap = (odd | Lanes::ONE).simd_lt(Lanes::ZERO) & (sin ^ cos);
        *sine = sin ^ swap ^ lower_half;
        *cosine = cos ^ swap ^ lower_half ^ odd;
        let huge = x.abs().simd_gt(all(LARGEST_QUICK_ANGLE));
        if huge.any() {
            *sine = huge.select(each(x, x, |x, _| libm::sin(x)), *sine);
            *cosine = huge.select(each(x, x, |x, _| libm::cos(x)), *cosine);
        }
    }
}

pub fn sin_cos_of(x: Lanes) -> (Lanes, Lanes) {
    let (mut sine, mut cosine) = ([x], [x]);
    sin_cos(&mut sine, &mut cosine, &[x]);
    (sine[0], cosine[0])
}

/// A function of rows, applied to one group.
pub fn of(function: fn(&mut [Lanes], &[Lanes]), x: Lanes) -> Lanes {
    let mut out = [x];
    function(&mut out, &[x]);
    out[0]
}

/// A scalar function, applied lane by lane.
#[inline(never)]
pub fn each(mut a: Lanes, b: Lanes, function: fn(f64, f64) -> f64) -> Lanes {
    for lane in 0..WIDTH {
        a.as_mut_array()[lane] = function(a.as_array()[lane], b.as_array()[lane]);
    }
    a
}
