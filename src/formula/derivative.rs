//! Exact derivatives, as expressions. At a kink they follow PyTorch: |x| and relu have slope 0 at 0, and a tie in min
//! or max takes half of each side.

use super::{
    graph::{Graph, Id, Node},
    op::Op::{self, *},
};

impl Graph {
    pub fn derivative(&mut self, root: Id, variable: Id) -> Id {
        let uses = self.uses(&[root]);
        let mut slopes = vec![self.number(0.0); uses.len()];
        slopes[variable] = self.number(1.0);
        for id in 0..=root {
            let node = self[id];
            if uses[id] > 0 && node.constant.is_none() && !node.is_leaf() {
                slopes[id] = self.slope(id, &slopes);
            }
        }
        slopes[root]
    }

    /// The derivative of a node, from those of the nodes before it.
    fn slope(&mut self, id: Id, slopes: &[Id]) -> Id {
        let Node { op, a, b, .. } = self[id];
        let (da, db) = (slopes[a], slopes[b]);
        if self.is_zero(da) && self.is_zero(db) {
            return da;
        }
        match op {
            Add => self.plus(da, db),
            Sub => self.minus(da, db),
            Neg => self.scaled(-1.0, da),
            Mul => {
                let (left, right) = (self.times(da, b), self.times(a, db));
                self.plus(left, right)
            }
            Div => self.quotient_rule(id, slopes),
            Pow => self.power_rule(id, da, db),
            Min | Max => {
                let (low, high) = if op == Max { (b, a) } else { (a, b) };
                let (left, right) = (self.while_above(high, low, 0.5, da), self.while_above(low, high, 0.5, db));
                self.plus(left, right)
            }
            Relu => {
                let zero = self.number(0.0);
                self.while_above(a, zero, 0.0, da)
            }
            Where => self.only_where(a, db),
            Ln => self.relative_slope(a, slopes),
            _ => {
                let outer = self.outer_slope(id);
                self.chain(outer, a, da)
            }
        }
    }

    /// f′(a), for the node f(a).
    fn outer_slope(&mut self, id: Id) -> Id {
        let Node { op, a, .. } = self[id];
        let one = self.number(1.0);
        let (sign, slope) = match op {
            Abs => (1.0, self.unary(Sign, a)),
            Exp => (1.0, id),
            Sin => (1.0, self.unary(Cos, a)),
            Cos => (-1.0, self.unary(Sin, a)),
            Sinh => (1.0, self.unary(Cosh, a)),
            Cosh => (1.0, self.unary(Sinh, a)),
            // 1 − tanh² and σ(1 − σ) would round to zero long before the slope does.
            Tanh => (1.0, self.squared(Sech, a)),
            Sigmoid => {
                let mirrored = self.scaled(-1.0, a);
                let complement = self.unary(Sigmoid, mirrored);
                (1.0, self.times(id, complement))
            }
            Sech => {
                let tanh = self.unary(Tanh, a);
                (-1.0, self.times(id, tanh))
            }
            Sqrt | Log2 | Log10 | Tan | Asin | Acos | Atan => {
                let run = self.inverse_slope(id);
                (if op == Acos { -1.0 } else { 1.0 }, self.over(one, run))
            }
            _ => (0.0, one),
        };
        self.scaled(sign, slope)
    }

    /// 1 / f′(a) up to its sign, for the functions whose slope is a reciprocal.
    fn inverse_slope(&mut self, id: Id) -> Id {
        let Node { op, a, .. } = self[id];
        let (one, square) = (self.number(1.0), self.power(a, 2.0));
        match op {
            Sqrt => self.scaled(2.0, id),
            Tan => self.squared(Cos, a),
            Atan => self.plus(one, square),
            Asin | Acos => {
                let rest = self.minus(one, square);
                self.unary(Sqrt, rest)
            }
            _ => {
                let base = self.number(if op == Log2 { 2.0 } else { 10.0 });
                let ln = self.unary(Ln, base);
                self.times(a, ln)
            }
        }
    }

    fn squared(&mut self, function: Op, a: Id) -> Id {
        let value = self.unary(function, a);
        self.power(value, 2.0)
    }

    /// Where a kink holds `inner` still, the result is zero even if `outer` is infinite, as in √max(x, 0).
    fn chain(&mut self, outer: Id, inner: Id, inner_slope: Id) -> Id {
        let product = self.times(outer, inner_slope);
        if self[inner].kinked { self.only_where(inner_slope, product) } else { product }
    }

    fn only_where(&mut self, condition: Id, value: Id) -> Id {
        match self[value] {
            Node { fragile: false, .. } => value,
            // The sign stays outside, where a sum can turn it into a difference.
            Node { op: Neg, a, .. } => {
                let guarded = self.only_where(condition, a);
                self.unary(Neg, guarded)
            }
            _ => self.binary(Where, condition, value),
        }
    }

    fn while_above(&mut self, high: Id, low: Id, at_a_tie: f64, slope: Id) -> Id {
        let (lead, at_a_tie) = (self.minus(high, low), self.number(at_a_tie));
        let share = self.binary(Heaviside, lead, at_a_tie);
        let product = self.times(slope, share);
        self.only_where(share, product)
    }

    fn power_rule(&mut self, id: Id, da: Id, db: Id) -> Id {
        let Node { a, b, .. } = self[id];
        let (exponent, lowered) = match (self[b].whole(), self[b].constant) {
            (whole, Some(value)) if whole.is_some() || self[b].op == Number => {
                (self.number(value), self.power(a, value - 1.0))
            }
            _ => {
                let one = self.number(1.0);
                let less = self.minus(b, one);
                (b, self.binary(Pow, a, less))
            }
        };
        let outer = self.times(exponent, lowered);
        let by_base = self.chain(outer, a, da);
        let ln = self.unary(Ln, a);
        let outer = self.times(id, ln);
        let mut by_exponent = self.times(outer, db);
        if !self[a].constant.is_some_and(|base| base > 0.0) {
            by_exponent = self.only_where(id, by_exponent);
        }
        self.plus(by_base, by_exponent)
    }

    fn quotient_rule(&mut self, id: Id, slopes: &[Id]) -> Id {
        let Node { a, b, .. } = self[id];
        let (da, db) = (slopes[a], slopes[b]);
        if self.is_zero(db) {
            return self.over(da, b);
        }
        if !self[b].saturates {
            let (left, right, square) = (self.times(da, b), self.times(a, db), self.power(b, 2.0));
            let top = self.minus(left, right);
            return self.over(top, square);
        }
        // The square of an exponential would overflow, so this is a′/b − (a/b)(b′/b).
        let relative = self.relative_slope(b, slopes);
        if self.logistic(b) == Some(a) {
            // In eᵘ/(1 + eᵘ), those two terms would cancel.
            return self.over(relative, b);
        }
        let (left, right) = (self.over(da, b), self.times(id, relative));
        self.minus(left, right)
    }

    /// a′/a. For 1 + eᵘ that is u′σ(u), which outlives the overflow of eᵘ.
    fn relative_slope(&mut self, a: Id, slopes: &[Id]) -> Id {
        let Some(exponential) = self.logistic(a) else { return self.over(slopes[a], a) };
        let exponent = self[exponential].a;
        let sigmoid = self.unary(Sigmoid, exponent);
        self.times(slopes[exponent], sigmoid)
    }

    /// eᵘ, if the node is 1 + eᵘ.
    fn logistic(&self, id: Id) -> Option<Id> {
        let Node { op, a, b, .. } = self[id];
        let (one, other) = if self[a].op == Exp { (b, a) } else { (a, b) };
        (op == Add && self[one].constant == Some(1.0) && self[other].op == Exp).then_some(other)
    }
}
