//! Why a value is not finite: the formula has none there, or floating point ran out of range.

use super::{
    graph::{Graph, Id},
    op::Op::{self, *},
};

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Sound,
    /// Exactly 0 or ±1 only because the difference is too small to hold.
    Rounded,
    Overflowed,
    Undefined,
}

use Standing::*;

/// Whether any of `roots` has no value at `point`.
pub fn is_undefined(graph: &Graph, roots: &[Id], point: [f64; 2]) -> bool {
    let traced = trace(graph, point);
    roots.iter().any(|&root| traced[root].1 == Undefined)
}

/// Whether `root` is zero at `point`, and not by underflow.
pub fn is_truly_zero(graph: &Graph, root: Id, point: [f64; 2]) -> bool {
    trace(graph, point)[root] == (0.0, Sound)
}

fn trace(graph: &Graph, point: [f64; 2]) -> Vec<(f64, Standing)> {
    let mut traced: Vec<(f64, Standing)> = Vec::with_capacity(graph.nodes.len());
    for (id, node) in graph.nodes.iter().enumerate() {
        traced.push(match node.constant {
            Some(value) => (value, if value.is_nan() { Undefined } else { Sound }),
            None if node.op == Variable => (point[id], Sound),
            None => {
                let (a, b) = (traced[node.a], traced[node.b]);
                let value = node.op.value(a.0, b.0);
                (value, standing(node.op, value, a, b))
            }
        });
    }
    traced
}

fn standing(op: Op, value: f64, a: (f64, Standing), b: (f64, Standing)) -> Standing {
    let either = |standing| a.1 == standing || b.1 == standing;
    let truly_zero = |operand| operand == (0.0, Sound);
    if value == 0.0 {
        let underflowed = match op {
            Mul | Div | Pow | Exp | Sech | Sigmoid => !truly_zero(a) && !truly_zero(b),
            _ => either(Rounded),
        };
        return if underflowed { Rounded } else { Sound };
    }
    if value.is_finite() {
        let absorbed = op == Add && a.0 * b.0 != 0.0 && (value == a.0 || value == b.0);
        let rounded = value.abs() == 1.0 && (absorbed || matches!(op, Tanh | Sigmoid) || either(Rounded));
        return if rounded { Rounded } else { Sound };
    }
    let outside = match op {
        Div => truly_zero(b),
        Sqrt | Ln | Log2 | Log10 | Asin | Acos | Pow => truly_zero(a) || value.is_nan() && !(a.0 * b.0).is_nan(),
        _ => false,
    };
    if outside || either(Undefined) { Undefined } else { Overflowed }
}
