//! The operations, and what each computes.

use super::{
    elementary::{SIGN, each, exp, ln, power, sin_and_cos},
    lanes::{Lanes, all},
};
use std::f64::consts::{LN_2, LN_10};
use strum::VariantArray;

/// An operation. A function's name is the one that it has in NumPy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Op {
    Variable,
    Number,
    Pi,
    E,
    Add,
    Sub,
    Mul,
    Div,
    Neg,
    /// The second operand, but zero if that is not finite and the first is zero: 0 · ∞ in a branch not taken.
    Where,
    #[strum(serialize = "power")]
    Pow,
    #[strum(serialize = "minimum")]
    Min,
    #[strum(serialize = "maximum")]
    Max,
    /// A unit step in the first operand. The second is its height at zero.
    Heaviside,
    Abs,
    Sign,
    Relu,
    Sqrt,
    Exp,
    #[strum(serialize = "log")]
    Ln,
    Log2,
    Log10,
    Sin,
    Cos,
    Tan,
    #[strum(serialize = "arcsin")]
    Asin,
    #[strum(serialize = "arccos")]
    Acos,
    #[strum(serialize = "arctan")]
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Sech,
    Sigmoid,
}

impl Op {
    /// The operations that a formula can call by name.
    pub fn functions() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().skip_while(|&op| op != Self::Pow)
    }

    /// The operation on plain numbers.
    pub fn value(self, a: f64, b: f64) -> f64 {
        let mut out = [Lanes::ZERO];
        match self {
            Op::Add => return a + b,
            Op::Sub => return a - b,
            Op::Mul => return a * b,
            Op::Div => return a / b,
            Op::Neg => return -a,
            _ => self.apply(&mut out, &[all(a)], &[all(b)]),
        }
        out[0].as_array()[0]
    }

    /// Over rows of equal length. A function of one argument ignores `b`. Sums and products have loops in the tape.
    pub fn apply(self, out: &mut [Lanes], a: &[Lanes], b: &[Lanes]) {
        use Op::*;
        let (zero, one) = (Lanes::ZERO, Lanes::ONE);
        let (a, b) = (&a[..out.len()], &b[..out.len()]);
        macro_rules! set {
            (|$old:pat_param, $a:pat_param, $b:pat_param| $new:expr) => {
                for group in 0..out.len() {
                    let ($old, $a, $b) = (out[group], a[group], b[group]);
                    out[group] = $new;
                }
            };
        }
        // Most operations are complete after this first pass. For the others, it prepares the argument of exp or atan.
        match self {
            Div => set!(|_, a, b| a / b),
            Where => set!(|_, a, b| (a.simd_ne(zero) | b.abs().simd_le(all(f64::MAX))) & b),
            Min => set!(|_, a, b| (a.simd_lt(b) | a.is_nan()).select(a, b)),
            Max => set!(|_, a, b| (a.simd_gt(b) | a.is_nan()).select(a, b)),
            Relu => set!(|_, a, _| a.simd_lt(zero).select(zero, a)),
            Heaviside => set!(|_, a, b| (a.simd_gt(zero) & one) | (a.simd_eq(zero) & b) | (a.is_nan() & a)),
            Sign => set!(|_, a, _| a.abs().simd_gt(zero).select(one | (a & SIGN), a)),
            Sqrt => set!(|_, a, _| a.sqrt()),
            Pow => power(out, a, b),
            Ln | Log2 | Log10 => ln(out, a),
            Sin | Cos | Tan => set!(|_, a, _| self.circular(a)),
            Abs | Sinh | Cosh | Sech => set!(|_, a, _| a.abs()),
            Tanh => set!(|_, a, _| a.abs() * all(-2.0)),
            Sigmoid => set!(|_, a, _| -a),
            Asin => set!(|_, a, _| a / ((one - a) * (one + a)).sqrt()),
            Acos => set!(|_, a, _| ((one - a) / (one + a)).sqrt()),
            _ => set!(|_, a, _| a),
        }
        // Functions that are built on exp or atan share its one loop.
        match self {
            Exp | Cosh | Sech | Sigmoid => exp(out, 0.0),
            Sinh | Tanh => exp(out, 1.0),
            Asin | Acos | Atan => set!(|ratio, _, _| each(ratio, libm::atan)),
            _ => {}
        }
        // The last pass turns that result into the function's own.
        match self {
            Log2 | Log10 | Acos => {
                let divisor = all(if self == Acos {
                    0.5
                } else if self == Log2 {
                    LN_2
                } else {
                    LN_10
                });
                set!(|value, _, _| value / divisor);
            }
            Sigmoid => set!(|exp, _, _| one / (one + exp)),
            Cosh => set!(|exp, _, _| (exp + one / exp) * all(0.5)),
            Sech => set!(|exp, _, _| all(2.0) / (exp + one / exp)),
            Sinh => set!(|rise, a, _| ((rise + one / (one + one / rise)) * all(0.5)) | (a & SIGN)),
            Tanh => set!(|fall, a, _| (fall / (fall + all(2.0))).abs() | (a & SIGN)),
            _ => {}
        }
    }

    fn circular(self, angle: Lanes) -> Lanes {
        let [sine, cosine] = sin_and_cos(angle);
        match self {
            Op::Sin => sine,
            Op::Cos => cosine,
            _ => sine / cosine,
        }
    }
}
