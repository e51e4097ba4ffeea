//! Symbolic differentiation. Where a function has a kink, its derivative follows PyTorch's: |x| and relu have slope 0
//! at 0, and a tie in min or max takes half of each side's slope.

use super::{
    graph::{Graph, Id, Node},
    op::Op::{self, *},
};

impl Graph {
    /// Adds the derivative of `root` with respect to `variable` to the graph, and returns its node.
    pub fn derivative(&mut self, root: Id, variable: Id) -> Id {
        let uses = self.uses(&[root]);
        let mut derivatives = vec![self.number(0.0); uses.len()];
        derivatives[variable] = self.number(1.0);
        for id in 0..=root {
            let node = self[id];
            if uses[id] > 0 && node.constant.is_none() && !node.is_leaf() {
                derivatives[id] = self.node_derivative(id, &derivatives);
            }
        }
        derivatives[root]
    }

    /// The derivative of one node, given the `derivatives` of the nodes before it.
    fn node_derivative(&mut self, id: Id, derivatives: &[Id]) -> Id {
        let Node { op, a, b, .. } = self[id];
        let (da, db) = (derivatives[a], derivatives[b]);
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
            Div => self.quotient_rule(id, derivatives),
            Pow => self.power_rule(id, da, db),
            Min | Max => {
                let (low, high) = if op == Max { (b, a) } else { (a, b) };
                let (left, right) =
                    (self.branch_derivative(high, low, 0.5, da), self.branch_derivative(low, high, 0.5, db));
                self.plus(left, right)
            }
            Relu => {
                let zero = self.number(0.0);
                self.branch_derivative(a, zero, 0.0, da)
            }
            Where => self.zero_unless(a, db),
            Ln => self.logarithmic_derivative(a, derivatives),
            _ => {
                let outer = self.outer_derivative(id);
                self.chain_rule(outer, a, da)
            }
        }
    }

    /// f′(a), for the node f(a).
    fn outer_derivative(&mut self, id: Id) -> Id {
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
                let reciprocal = self.reciprocal_derivative(id);
                (if op == Acos { -1.0 } else { 1.0 }, self.over(one, reciprocal))
            }
            _ => (0.0, one),
        };
        self.scaled(sign, slope)
    }

    /// 1 / f′(a) up to its sign, for the functions whose slope is a reciprocal.
    fn reciprocal_derivative(&mut self, id: Id) -> Id {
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

    /// f′(a) · a′, where `outer` is f′(a) and `inner` is a. On the flat side of a kink, a′ is 0 and so is the result,
    /// even if f′(a) is infinite. An example is √max(x, 0) at x = −1.
    fn chain_rule(&mut self, outer: Id, inner: Id, inner_derivative: Id) -> Id {
        let product = self.times(outer, inner_derivative);
        if self[inner].kinked { self.zero_unless(inner_derivative, product) } else { product }
    }

    /// Guards `value`, a product that has `condition` as a factor, so that 0 · ∞ gives 0 and not NaN.
    fn zero_unless(&mut self, condition: Id, value: Id) -> Id {
        match self[value] {
            Node { may_not_be_finite: false, .. } => value,
            // The minus stays outside the guard, so that `plus` can write a + (−b) as a − b.
            Node { op: Neg, a, .. } => {
                let guarded = self.zero_unless(condition, a);
                self.unary(Neg, guarded)
            }
            _ => self.binary(Where, condition, value),
        }
    }

    /// The derivative of one branch of min, max or relu. It is `slope` where `high` > `low` and 0 where `high` < `low`.
    /// Where the two are equal, it is `slope` times `at_a_tie`.
    fn branch_derivative(&mut self, high: Id, low: Id, at_a_tie: f64, slope: Id) -> Id {
        let (lead, at_a_tie) = (self.minus(high, low), self.number(at_a_tie));
        let share = self.binary(Heaviside, lead, at_a_tie);
        let product = self.times(slope, share);
        self.zero_unless(share, product)
    }

    /// (aᵇ)′ = b aᵇ⁻¹ a′ + aᵇ ln(a) b′.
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
        let by_base = self.chain_rule(outer, a, da);
        let ln = self.unary(Ln, a);
        let outer = self.times(id, ln);
        let mut by_exponent = self.times(outer, db);
        if !self[a].constant.is_some_and(|base| base > 0.0) {
            by_exponent = self.zero_unless(id, by_exponent);
        }
        self.plus(by_base, by_exponent)
    }

    /// (a/b)′ = (a′b − ab′) / b².
    fn quotient_rule(&mut self, id: Id, derivatives: &[Id]) -> Id {
        let Node { a, b, .. } = self[id];
        let (da, db) = (derivatives[a], derivatives[b]);
        if self.is_zero(db) {
            return self.over(da, b);
        }
        if !self[b].has_exponential {
            let (left, right, square) = (self.times(da, b), self.times(a, db), self.power(b, 2.0));
            let top = self.minus(left, right);
            return self.over(top, square);
        }
        // The square of an exponential would overflow, so this is a′/b − (a/b)(b′/b).
        let relative = self.logarithmic_derivative(b, derivatives);
        if self.exponential_in_one_plus(b) == Some(a) {
            // In eᵘ/(1 + eᵘ), those two terms would cancel.
            return self.over(relative, b);
        }
        let (left, right) = (self.over(da, b), self.times(id, relative));
        self.minus(left, right)
    }

    /// a′/a. If a is 1 + eᵘ, this is written as u′σ(u), which stays finite when eᵘ overflows.
    fn logarithmic_derivative(&mut self, a: Id, derivatives: &[Id]) -> Id {
        let Some(exponential) = self.exponential_in_one_plus(a) else { return self.over(derivatives[a], a) };
        let exponent = self[exponential].a;
        let sigmoid = self.unary(Sigmoid, exponent);
        self.times(derivatives[exponent], sigmoid)
    }

    /// eᵘ, if the node is 1 + eᵘ.
    fn exponential_in_one_plus(&self, id: Id) -> Option<Id> {
        let Node { op, a, b, .. } = self[id];
        let (one, other) = if self[a].op == Exp { (b, a) } else { (a, b) };
        (op == Add && self[one].constant == Some(1.0) && self[other].op == Exp).then_some(other)
    }
}

#[cfg(test)]
mod tests {
    use crate::formula::tests::{close, formula};

    #[test]
    fn the_bowl_is_computed_as_written() {
        let bowl = formula("(θ − 2.5)² − 1");
        for t in [0.1, -7.3, 2.5, 1e100] {
            assert_eq!(bowl.at([t, 0.0]), ((t - 2.5) * (t - 2.5) - 1.0, [2.0 * (t - 2.5), 0.0]));
        }
    }

    #[test]
    fn a_factor_cancels_with_itself() {
        assert_eq!(formula("x ln x").derivative_python(0), formula("ln x + 1").python());
    }

    #[test]
    fn awkward_points_have_the_right_slope() {
        for (text, x, loss, slope) in [
            ("x^0", 0.0, 1.0, 0.0),
            ("x^1", 0.0, 0.0, 1.0),
            ("x^2", 0.0, 0.0, 0.0),
            ("x^1.5", 0.0, 0.0, 0.0),
            ("x^3", -2.0, -8.0, 12.0),
            ("x^-2", -2.0, 0.25, 0.25),
            ("x^(6/2)", -2.0, -8.0, 12.0),
            ("x^101", -1.0, -1.0, 101.0),
            ("0^x", 2.0, 0.0, 0.0),
            ("x^x", 1.5, 1.8371173070873836, 2.5820042746129492),
            ("|x|", 0.0, 0.0, 0.0),
            ("relu(x)", 0.0, 0.0, 0.0),
            ("max(x, 0)", 0.0, 0.0, 0.5),
            ("max(sqrt(x), 1) + x", 0.0, 1.0, 1.0),
            ("min(1/x^2, 3)", 0.0, 3.0, 0.0),
            ("sqrt(max(x, 0))", -1.0, 0.0, 0.0),
            ("max(ln x, 1)", -1.0, f64::NAN, f64::NAN),
            ("min(1, ln x)", -1.0, f64::NAN, f64::NAN),
            ("tanh(x)", 300.0, 1.0, 4.0 * (-600f64).exp()),
            ("sigmoid(x)", 700.0, 1.0, (-700f64).exp()),
            ("1/(1+e^-x)", 700.0, 1.0, (-700f64).exp()),
            ("1/(1+e^-x)", -700.0, (-700f64).exp(), (-700f64).exp()),
            ("1/(1+e^-x)", -800.0, 0.0, 0.0),
            ("e^x/(e^x+1)", 100.0, 1.0, (-100f64).exp()),
            ("ln(1+e^x)", -700.0, 0.0, (-700f64).exp()),
            ("x/e^x", 500.0, 500.0 * (-500f64).exp(), -499.0 * (-500f64).exp()),
        ] {
            let (got, [got_slope, _]) = formula(text).at([x, 0.0]);
            assert!(close(got, loss, 1e-14) && close(got_slope, slope, 1e-14), "{text} at {x}: {got}, {got_slope}");
        }
    }

    #[test]
    fn a_kink_elsewhere_does_not_flatten_the_hessian() {
        assert_eq!(formula("exp(x^2 + |y|)").hessian([0.0; 2])[0], 2.0);
        assert_eq!(formula("sqrt(max(x, 0))").hessian([-1.0, 0.0]), [0.0; 3]);
    }
}
