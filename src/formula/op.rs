//! The operations, and what each computes.

use super::elementary::{SIGN, each, exp, ln, power, sin_and_cos};
use crate::{
    lanes::{Lanes, all},
    named::named,
};
use std::f64::consts::{LN_2, LN_10};

named! {
    /// Functions go by their names in NumPy. The rest have names that no word can match.
    pub enum Op {
        Variable = "",
        Number = "",
        Pi = "",
        E = "",
        Add = "+",
        Sub = "-",
        Mul = "*",
        Div = "/",
        Neg = "-",
        /// The second operand, but zero if that is not finite and the first is zero: 0 · ∞ in a branch not taken.
        Where = "?",
        Pow = "power",
        Min = "minimum",
        Max = "maximum",
        /// A unit step in the first operand. The second is its height at zero.
        Heaviside = "heaviside",
        Abs = "abs",
        Sign = "sign",
        Relu = "relu",
        Sqrt = "sqrt",
        Exp = "exp",
        Ln = "log",
        Log2 = "log2",
        Log10 = "log10",
        Sin = "sin",
        Cos = "cos",
        Tan = "tan",
        Asin = "arcsin",
        Acos = "arccos",
        Atan = "arctan",
        Sinh = "sinh",
        Cosh = "cosh",
        Tanh = "tanh",
        Sech = "sech",
        Sigmoid = "sigmoid",
    }
}

impl Op {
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
    #[inline(never)]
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
        // The whole answer, or the argument of the kernel that the function is built on…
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
        // …then the kernel…
        match self {
            Exp | Cosh | Sech | Sigmoid => exp(out, 0.0),
            Sinh | Tanh => exp(out, 1.0),
            Asin | Acos | Atan => set!(|ratio, _, _| each(ratio, libm::atan)),
            _ => {}
        }
        // …and what is made of its result.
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
