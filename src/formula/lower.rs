//! Lowering rewrites an expression from the form that is shown to the form that is computed. Constants are folded,
//! differences become sums, and whole powers become products. Sums and products are never regrouped, since that would
//! change their rounding.

use super::{
    graph::{Graph, Id},
    op::Op::{self, *},
};

impl Graph {
    /// A lowered graph that holds only what `roots` need, and the ids of the roots in it. In that graph, the constant
    /// in a sum or product is always the left operand.
    pub fn lowered(&self, roots: &[Id]) -> (Graph, Vec<Id>) {
        let mut lowered = Graph::new();
        let mut new_ids: Vec<Id> = Vec::new();
        for (id, (node, uses)) in self.nodes.iter().zip(self.uses(roots)).enumerate() {
            new_ids.push(match node.constant {
                _ if uses == 0 || node.op == Variable => id,
                Some(value) => lowered.number(value),
                None => lowered.add_lowered(node.op, new_ids[node.a], new_ids[node.b]),
            });
        }
        (lowered, roots.iter().map(|&root| new_ids[root]).collect())
    }

    fn add_lowered(&mut self, op: Op, a: Id, b: Id) -> Id {
        let is_power_of_two = |value: f64| value.is_normal() && value.to_bits() << 12 == 0;
        match (op, self[b].constant, self[b].whole()) {
            (Neg, ..) => self.negated(a),
            (Sub, ..) => {
                let b = self.negated(b);
                self.add_lowered(Add, a, b)
            }
            (Add | Mul, Some(_), _) => self.binary(op, b, a),
            // The reciprocal of a power of two is exact, so this product has the same bits as the quotient.
            (Div, Some(divisor), _) if is_power_of_two(divisor) => {
                let factor = self.number(1.0 / divisor);
                self.binary(Mul, factor, a)
            }
            (Pow, Some(0.5), _) => self.unary(Sqrt, a),
            (Pow, _, Some(power)) => {
                let (one, product) = (self.number(1.0), self.power_by_squaring(a, power.unsigned_abs()));
                if power < 0 { self.binary(Div, one, product) } else { product }
            }
            _ => self.binary(op, a, b),
        }
    }

    fn negated(&mut self, id: Id) -> Id {
        let node = self[id];
        let (factor, rest) = match self[node.a].constant {
            Some(factor) if node.op == Mul => (factor, node.b),
            _ => (1.0, id),
        };
        let factor = self.number(-factor);
        self.binary(Mul, factor, rest)
    }

    fn power_by_squaring(&mut self, base: Id, power: u32) -> Id {
        match power {
            0 => self.number(1.0),
            1 => base,
            _ => {
                let half = self.power_by_squaring(base, power / 2);
                let square = self.binary(Mul, half, half);
                if power % 2 == 1 { self.binary(Mul, square, base) } else { square }
            }
        }
    }
}
