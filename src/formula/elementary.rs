//! exp, ln, sin and cos over rows of lanes, to about 2 ulp. Those of `wide` fuse operations on some targets, and its
//! sine loses large arguments. These use plain arithmetic only, so they give the same bits everywhere.

use super::lanes::{Lanes, all};
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_PI, LOG2_E};

/// Adding this rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
pub const SIGN: Lanes = all(-0.0);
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

/// Hides that these are constants. V8 builds a vector constant afresh at every use, but simply loads a variable.
#[inline(always)]
fn held<const N: usize>(coefficients: [f64; N]) -> [f64; N] {
    std::hint::black_box(coefficients)
}

/// A polynomial of degree 5 by Estrin's scheme, whose products do not have to wait for each other.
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

/// Replaces each x by eˣ − `less`. Subtracting before the last rounding keeps eˣ − 1 accurate near zero.
pub fn exp(row: &mut [Lanes], less: f64) {
    let (even, odd) = (held(const { taylor(2, 1.0) }), held(const { taylor(3, 1.0) }));
    let [per_ln_2, ln_2_high, ln_2_low] = held([LOG2_E, LN_2_PARTS[0], LN_2_PARTS[1]]);
    for out in row {
        // Unlike `Lanes::min`, this keeps NaN.
        let is_extreme = out.abs().simd_gt(all(1000.0));
        let x = if is_extreme.any() { is_extreme.select(all(1000.0) | (*out & SIGN), *out) } else { *out };
        let n = round(x * all(per_ln_2));
        let r = (x - n * all(ln_2_high)) - n * all(ln_2_low);
        let square = r * r;
        let rest = r + square * (polynomial(square, even) + r * polynomial(square, odd));
        // Scaling by 2ⁿ in two halves lets the last product overflow or underflow as it should.
        let half = round(n * all(0.5));
        let lead = if less == 0.0 { two_to(half) } else { two_to(half) - all(less) * two_to(half - n) };
        *out = (rest * two_to(half) + lead) * two_to(n - half);
    }
}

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
            *out = normal.select(*out, each(x, libm::log));
        }
    }
}

pub fn sin_cos(sines: &mut [Lanes], cosines: &mut [Lanes], row: &[Lanes]) {
    let (of_sine, of_cosine) = (held(const { taylor(5, -1.0) }), held(const { taylor(6, -1.0) }));
    for ((sine, cosine), &x) in sines.iter_mut().zip(cosines).zip(row) {
        let rounded = x * all(FRAC_2_PI) + all(ROUNDER);
        let (quarters, quadrant) = (rounded - all(ROUNDER), rounded.to_bits());
        let [first, second, third] = QUARTER_TURN_PARTS;
        let r = ((x - quarters * all(first)) - quarters * all(second)) - quarters * all(third);
        let z = r * r;
        let sin = r + r * z * (z * polynomial(z, of_sine) - all(1.0 / 6.0));
        let cos = Lanes::ONE - (z * all(0.5) - z * z * (all(1.0 / 24.0) - z * polynomial(z, of_cosine)));
        // The quadrant's two bits, each in the place of a sign.
        let (odd, lower_half) = (Lanes::from_bits(quadrant << 63), Lanes::from_bits(quadrant << 62) & SIGN);
        let swap = (odd | Lanes::ONE).simd_lt(Lanes::ZERO) & (sin ^ cos);
        *sine = sin ^ swap ^ lower_half;
        *cosine = cos ^ swap ^ lower_half ^ odd;
        let huge = x.abs().simd_gt(all(LARGEST_QUICK_ANGLE));
        if huge.any() {
            *sine = huge.select(each(x, libm::sin), *sine);
            *cosine = huge.select(each(x, libm::cos), *cosine);
        }
    }
}

pub fn sin_and_cos(angle: Lanes) -> [Lanes; 2] {
    let (mut sine, mut cosine) = ([angle], [angle]);
    sin_cos(&mut sine, &mut cosine, &[angle]);
    [sine[0], cosine[0]]
}

/// exp(b ln a), whose error is about |b ln a| ulp. Whole exponents are multiplied out instead, which suits a negative
/// base too, and makes 2³ exactly 8.
pub fn power(out: &mut [Lanes], bases: &[Lanes], exponents: &[Lanes]) {
    ln(out, bases);
    out.iter_mut().zip(exponents).for_each(|(out, &exponent)| *out *= exponent);
    exp(out, 0.0);
    for ((out, bases), exponents) in out.iter_mut().zip(bases).zip(exponents) {
        if round(*exponents).simd_eq(*exponents).any() {
            for ((out, &base), &exponent) in
                out.as_mut_array().iter_mut().zip(bases.as_array()).zip(exponents.as_array())
            {
                *out = whole_power(base, exponent).unwrap_or(*out);
            }
        }
    }
}

fn whole_power(mut base: f64, exponent: f64) -> Option<f64> {
    let mut rest = Some(exponent.abs() as u32).filter(|&whole| f64::from(whole) == exponent.abs())?;
    let mut product = 1.0;
    while rest > 0 {
        product *= if rest % 2 == 1 { base } else { 1.0 };
        (base, rest) = (base * base, rest / 2);
    }
    Some(if exponent < 0.0 { 1.0 / product } else { product })
}

/// A scalar function, applied lane by lane.
pub fn each(mut x: Lanes, function: fn(f64) -> f64) -> Lanes {
    x.as_mut_array().iter_mut().for_each(|lane| *lane = function(*lane));
    x
}
