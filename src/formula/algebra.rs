//! Arithmetic that simplifies as it builds, so that a derivative reads as a person would write it. Only derivatives are
//! simplified. The formula itself is computed just as it was typed.

use super::{
    graph::{Graph, Id, Node},
    op::Op::*,
};

impl Graph {
    /// Whether the node is the constant 0.
    pub fn is_zero(&self, id: Id) -> bool {
        self[id].constant == Some(0.0)
    }

    /// a + b. Zeros are dropped and like terms are collected, so 2x + x becomes 3x.
    pub fn plus(&mut self, a: Id, b: Id) -> Id {
        let ((left, left_rest), (right, right_rest)) = (self.split_coefficient(a), self.split_coefficient(b));
        if self.is_zero(a) {
            b
        } else if self.is_zero(b) {
            a
        } else if left_rest == right_rest && (left + right).is_finite() {
            self.with_coefficient(left + right, left_rest)
        } else if right < 0.0 {
            let b = self.with_coefficient(-right, right_rest);
            self.binary(Sub, a, b)
        } else {
            self.binary(Add, a, b)
        }
    }

    /// a − b.
    pub fn minus(&mut self, a: Id, b: Id) -> Id {
        let b = self.scaled(-1.0, b);
        self.plus(a, b)
    }

    /// factor · a.
    pub fn scaled(&mut self, factor: f64, a: Id) -> Id {
        let factor = self.number(factor);
        self.times(factor, a)
    }

    /// a · b. The coefficients are multiplied and put first, so 2x · 3x becomes 6x².
    pub fn times(&mut self, a: Id, b: Id) -> Id {
        let ((left, left_rest), (right, right_rest)) = (self.split_coefficient(a), self.split_coefficient(b));
        if self.is_zero(a) || self.is_zero(b) {
            return self.number(0.0);
        }
        if !(left * right).is_normal() {
            return self.binary(Mul, a, b);
        }
        // A fraction with a number on top takes the other factor as its numerator: (1/x) · y becomes y/x.
        for (fraction, other) in [(left_rest, right_rest), (right_rest, left_rest)] {
            if let Some(Node { op: Div, a: top, b: bottom, .. }) = fraction.map(|id| self[id])
                && self[top].op == Number
                && let Some(factor) = self[top].constant.map(|top| top * left * right).filter(|all| all.is_normal())
            {
                let top = self.with_coefficient(factor, other);
                return self.over(top, bottom);
            }
        }
        let rest = match (left_rest, right_rest) {
            (Some(a), Some(b)) if a == b => Some(self.power(a, 2.0)),
            (Some(a), Some(b)) if self.factor_order(b) < self.factor_order(a) => Some(self.binary(Mul, b, a)),
            (Some(a), Some(b)) => Some(self.binary(Mul, a, b)),
            _ => left_rest.or(right_rest),
        };
        self.with_coefficient(left * right, rest)
    }

    /// a / b. The coefficients cancel if their ratio is whole, so 4x / 2 becomes 2x, and x / x becomes 1.
    pub fn over(&mut self, a: Id, b: Id) -> Id {
        let ((mut factor, top), (divisor, bottom)) = (self.split_coefficient(a), self.split_coefficient(b));
        let mut b = Some(b);
        if factor == 0.0 {
            return a;
        }
        let ratio = factor / divisor;
        if ratio != 0.0 && f64::from(ratio as i32) == ratio {
            (factor, b) = (ratio, bottom);
        }
        let Some(b) = b else { return self.with_coefficient(factor, top) };
        if top == Some(b) {
            return self.number(factor);
        }
        let top = self.with_coefficient(factor.abs(), top);
        let fraction = self.binary(Div, top, b);
        self.with_coefficient(factor.signum(), Some(fraction))
    }

    /// `base` to a constant power.
    pub fn power(&mut self, base: Id, exponent: f64) -> Id {
        match exponent {
            0.0 => self.number(1.0),
            1.0 => base,
            _ => {
                let exponent = self.number(exponent);
                self.binary(Pow, base, exponent)
            }
        }
    }

    /// Splits 3x into (3, x). A plain number has no second part.
    fn split_coefficient(&self, id: Id) -> (f64, Option<Id>) {
        let Node { op, a, b, constant, .. } = self[id];
        match (op, constant) {
            (Number, Some(value)) => (value, None),
            (Neg, _) => {
                let (factor, rest) = self.split_coefficient(a);
                (-factor, rest)
            }
            (Mul, _) if matches!(self[a].op, Number | Neg) => match self.split_coefficient(a) {
                (factor, None) => (factor, Some(b)),
                _ => (1.0, Some(id)),
            },
            _ => (1.0, Some(id)),
        }
    }

    /// The reverse of [`Self::split_coefficient`].
    fn with_coefficient(&mut self, factor: f64, rest: Option<Id>) -> Id {
        match (factor, rest) {
            (0.0, _) => self.number(0.0),
            (_, None) => self.number(factor),
            (1.0, Some(rest)) => rest,
            (-1.0, Some(rest)) => self.unary(Neg, rest),
            (_, Some(rest)) => {
                let factor = self.number(factor);
                self.binary(Mul, factor, rest)
            }
        }
    }

    /// Where a factor goes in a product. Lower numbers are written first, as in π x (x + 1) cos x.
    fn factor_order(&self, id: Id) -> u8 {
        let node = &self[id];
        match node.op {
            Pi | E => 0,
            Variable => 1,
            Pow if self[node.a].op == Variable => 1,
            Add | Sub | Mul | Pow => 2,
            _ => 3,
        }
    }
}
