//! Tells why a value is infinite, NaN or zero. The cause may lie in the maths, as in ln(−1), or only in the limits of
//! floating point, as in e¹⁰⁰⁰.

use super::{
    graph::{Graph, Id},
    op::Op::{self, *},
};

/// How far a computed value can be trusted.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// The value is right, apart from ordinary rounding.
    Reliable,
    /// The value is exactly 0 or ±1 only because a float cannot hold its small difference from that.
    Rounded,
    /// The true value exists, but floating point ran out of range on the way to it.
    Overflowed,
    /// The point is outside the formula's domain.
    Undefined,
}

use Status::*;

/// Whether `point` is outside the domain of any of `roots`.
pub fn is_undefined(graph: &Graph, roots: &[Id], point: [f64; 2]) -> bool {
    let values = evaluate(graph, point);
    roots.iter().any(|&root| values[root].1 == Undefined)
}

/// Whether `root` is zero at `point`, and not by underflow.
pub fn is_truly_zero(graph: &Graph, root: Id, point: [f64; 2]) -> bool {
    evaluate(graph, point)[root] == (0.0, Reliable)
}

/// The value and status of every node at `point`.
fn evaluate(graph: &Graph, point: [f64; 2]) -> Vec<(f64, Status)> {
    let mut values: Vec<(f64, Status)> = Vec::with_capacity(graph.nodes.len());
    for (id, node) in graph.nodes.iter().enumerate() {
        values.push(match node.constant {
            Some(value) => (value, if value.is_nan() { Undefined } else { Reliable }),
            None if node.op == Variable => (point[id], Reliable),
            None => {
                let (a, b) = (values[node.a], values[node.b]);
                let value = node.op.value(a.0, b.0);
                (value, status(node.op, value, a, b))
            }
        });
    }
    values
}

/// The status of `value`, which is the result of `op(a, b)`.
fn status(op: Op, value: f64, a: (f64, Status), b: (f64, Status)) -> Status {
    let either = |status| a.1 == status || b.1 == status;
    let truly_zero = |operand| operand == (0.0, Reliable);
    if value == 0.0 {
        let underflowed = match op {
            Mul | Div | Pow | Exp | Sech | Sigmoid => !truly_zero(a) && !truly_zero(b),
            _ => either(Rounded),
        };
        return if underflowed { Rounded } else { Reliable };
    }
    if value.is_finite() {
        let absorbed = op == Add && a.0 * b.0 != 0.0 && (value == a.0 || value == b.0);
        let rounded = value.abs() == 1.0 && (absorbed || matches!(op, Tanh | Sigmoid) || either(Rounded));
        return if rounded { Rounded } else { Reliable };
    }
    let outside = match op {
        Div => truly_zero(b),
        Sqrt | Ln | Log2 | Log10 | Asin | Acos | Pow => truly_zero(a) || value.is_nan() && !(a.0 * b.0).is_nan(),
        _ => false,
    };
    if outside || either(Undefined) { Undefined } else { Overflowed }
}

#[cfg(test)]
mod tests {
    use crate::formula::tests::formula;

    #[test]
    fn leaving_the_domain_is_told_from_overflow() {
        let outside = [
            ("x - ln x", -1.0),
            ("ln x", 0.0),
            ("sqrt x", 0.0),
            ("x^1.5", -1.0),
            ("x^-1.5", 0.0),
            ("1/(x-2)", 2.0),
            ("sin(x)/x", 0.0),
            ("asin x", 2.0),
            ("acos x", 1.0),
            ("(-2)^x", 2.0),
            ("ln(-x^2)", 1e200),
        ];
        let out_of_range = [
            ("x^4 - x^2", 1e200),
            ("1/x^2", 1e-200),
            ("ln(e^x)", -800.0),
            ("1/e^x", -800.0),
            ("ln(1 - sigmoid x)", 40.0),
            ("ln(1 - 1/(1+e^-x))", 40.0),
            ("sin(x^2)", 1e200),
            ("x^1.5", 1e300),
            ("sqrt(x^4 - x^2)", 1e200),
        ];
        for (cases, undefined) in [(&outside[..], true), (&out_of_range, false)] {
            for &(text, x) in cases {
                let (loss, [slope, _]) = formula(text).at([x, 0.0]);
                assert!(!(loss + slope).is_finite(), "{text}");
                assert_eq!(formula(text).is_undefined_at([x, 0.0]), undefined, "{text}");
            }
        }
        assert!(!formula("max(sqrt x, 1)").is_undefined_at([0.0; 2]));
    }

    #[test]
    fn a_slope_that_underflows_or_cancels_is_not_level() {
        for (text, x, is_level) in
            [("max(1, e^x)", -5.0, true), ("e^-|x|", 800.0, false), ("sqrt(1+x^2) - x", 1e9, false)]
        {
            assert_eq!((formula(text).at([x, 0.0]).1[0], formula(text).is_truly_level(0, [x, 0.0])), (0.0, is_level));
        }
    }
}
