//! Arithmetic that tidies as it builds, so that a derivative reads as a person would write it. A formula itself is
//! never tidied: it is computed as typed.

use super::{
    graph::{Graph, Id, Node},
    op::Op::*,
};

impl Graph {
    pub fn is_zero(&self, id: Id) -> bool {
        self[id].constant == Some(0.0)
    }

    pub fn plus(&mut self, a: Id, b: Id) -> Id {
        let ((left, left_rest), (right, right_rest)) = (self.split(a), self.split(b));
        if self.is_zero(a) {
            b
        } else if self.is_zero(b) {
            a
        } else if left_rest == right_rest && (left + right).is_finite() {
            self.join(left + right, left_rest)
        } else if right < 0.0 {
            let b = self.join(-right, right_rest);
            self.binary(Sub, a, b)
        } else {
            self.binary(Add, a, b)
        }
    }

    pub fn minus(&mut self, a: Id, b: Id) -> Id {
        let b = self.scaled(-1.0, b);
        self.plus(a, b)
    }

    pub fn scaled(&mut self, factor: f64, a: Id) -> Id {
        let factor = self.number(factor);
        self.times(factor, a)
    }

    pub fn times(&mut self, a: Id, b: Id) -> Id {
        let ((left, left_rest), (right, right_rest)) = (self.split(a), self.split(b));
        if self.is_zero(a) || self.is_zero(b) {
            return self.number(0.0);
        }
        if !(left * right).is_normal() {
            return self.binary(Mul, a, b);
        }
        for (fraction, other) in [(left_rest, right_rest), (right_rest, left_rest)] {
            if let Some(Node { op: Div, a: top, b: bottom, .. }) = fraction.map(|id| self[id])
                && self[top].op == Number
                && let Some(factor) = self[top].constant.map(|top| top * left * right).filter(|all| all.is_normal())
            {
                let top = self.join(factor, other);
                return self.over(top, bottom);
            }
        }
        let rest = match (left_rest, right_rest) {
            (Some(a), Some(b)) if a == b => Some(self.power(a, 2.0)),
            (Some(a), Some(b)) if self.weight(b) < self.weight(a) => Some(self.binary(Mul, b, a)),
            (Some(a), Some(b)) => Some(self.binary(Mul, a, b)),
            _ => left_rest.or(right_rest),
        };
        self.join(left * right, rest)
    }

    pub fn over(&mut self, a: Id, b: Id) -> Id {
        let ((mut factor, top), (divisor, bottom)) = (self.split(a), self.split(b));
        let mut b = Some(b);
        if factor == 0.0 {
            return a;
        }
        let ratio = factor / divisor;
        if ratio != 0.0 && f64::from(ratio as i32) == ratio {
            (factor, b) = (ratio, bottom);
        }
        let Some(b) = b else { return self.join(factor, top) };
        let top = self.join(factor.abs(), top);
        let fraction = self.binary(Div, top, b);
        self.join(factor.signum(), Some(fraction))
    }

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

    /// A numeric factor, and what it multiplies, if anything.
    fn split(&self, id: Id) -> (f64, Option<Id>) {
        let Node { op, a, b, constant, .. } = self[id];
        match (op, constant) {
            (Number, Some(value)) => (value, None),
            (Neg, _) => {
                let (factor, rest) = self.split(a);
                (-factor, rest)
            }
            (Mul, _) if matches!(self[a].op, Number | Neg) => match self.split(a) {
                (factor, None) => (factor, Some(b)),
                _ => (1.0, Some(id)),
            },
            _ => (1.0, Some(id)),
        }
    }

    fn join(&mut self, factor: f64, rest: Option<Id>) -> Id {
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

    /// Lighter factors are written first: π x (x + 1) cos x.
    fn weight(&self, id: Id) -> u8 {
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
