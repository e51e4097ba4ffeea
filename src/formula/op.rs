//! The operations, and what each computes.

use super::elementary::{all, cosh, each, exp, ln, of, sin_cos_of, tanh};
use crate::{lanes::Lanes, named::named};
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
        /// The second operand where the first is not zero; zero elsewhere, even if the second is undefined there.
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
        self.apply(all(a), all(b)).as_array()[0]
    }

    /// A function of one argument ignores `b`.
    #[inline(never)]
    pub fn apply(self, a: Lanes, b: Lanes) -> Lanes {
        use Op::*;
        let (zero, one) = (Lanes::ZERO, Lanes::ONE);
        let atan = |x| each(x, x, |x, _| libm::atan(x));
        match self {
            Variable | Number | Pi | E => a,
            Add => a + b,
            Sub => a - b,
            Mul => a * b,
            Div => a / b,
            Neg => -a,
            Where => a.simd_eq(zero).select(zero, b),
            Pow => each(a, b, libm::pow),
            Min => (a.simd_lt(b) | a.is_nan()).select(a, b),
            Max => (a.simd_gt(b) | a.is_nan()).select(a, b),
            Heaviside => a.simd_gt(zero).select(one, a.simd_lt(zero).select(zero, a.is_nan().select(a, b))),
            Abs => a.abs(),
            Sign => a.simd_gt(zero).select(one, a.simd_lt(zero).select(-one, a)),
            Relu => Max.apply(a, zero),
            Sqrt => a.sqrt(),
            Exp => of(exp, a),
            Ln => of(ln, a),
            Log2 => of(ln, a) / all(LN_2),
            Log10 => of(ln, a) / all(LN_10),
            Sin => sin_cos_of(a).0,
            Cos => sin_cos_of(a).1,
            Tan => {
                let (sin, cos) = sin_cos_of(a);
                sin / cos
            }
            Asin => atan(a / ((one - a) * (one + a)).sqrt()),
            Acos => atan(((one - a) / (one + a)).sqrt()) * all(2.0),
            Atan => atan(a),
            Sinh => tanh(a) * cosh(a),
            Cosh => cosh(a),
            Tanh => tanh(a),
            Sech => one / cosh(a),
            Sigmoid => one / (one + of(exp, -a)),
        }
    }
}
