//! The expression graph. Its nodes lie in one vector, and equal subexpressions share one node. An operand always comes
//! before the nodes that use it, so a pass over the graph is a plain loop that needs no recursion.

use std::{
    collections::HashMap,
    mem::{Discriminant, discriminant},
};

use super::op::Op;

/// A node's index in [`Graph::nodes`].
pub type Id = usize;

/// The degree given to a polynomial above a quadratic, and to any expression that is not a polynomial.
const HIGH_DEGREE: u8 = 3;

/// What makes two nodes equal: the operation, the operands, and the bits of a leaf's value.
type Key = (Discriminant<Op>, Id, Id, u64);

/// An operation, and what is known about the whole expression below it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The operation.
    pub op: Op,
    /// The first operand. A leaf has none, and holds 0 here.
    pub a: Id,
    /// The second operand. A function of one argument repeats `a` here.
    pub b: Id,
    /// The expression's value, if it depends on no variable.
    pub constant: Option<f64>,
    /// The expression's degree as a polynomial, up to [`HIGH_DEGREE`].
    pub degree: u8,
    /// Whether the expression has a corner or a jump, as |x| and sign(x) do.
    pub kinked: bool,
    /// Whether the expression holds an exponential, which soon overflows or underflows.
    pub has_exponential: bool,
    /// Whether the expression can be infinite or NaN at an ordinary point, as 1/x is at 0.
    pub may_not_be_finite: bool,
}

/// A set of expressions in the same two variables.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Every node, with each operand before the nodes that use it.
    pub nodes: Vec<Node>,
    /// Finds a node by its content. The variables are not in it.
    ids: HashMap<Key, Id>,
}

impl std::ops::Index<Id> for Graph {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Node {
    fn leaf(op: Op, constant: Option<f64>) -> Self {
        let degree = constant.is_none().into();
        Self { op, a: 0, b: 0, constant, degree, kinked: false, has_exponential: false, may_not_be_finite: false }
    }

    fn key(&self) -> Key {
        (discriminant(&self.op), self.a, self.b, self.constant.filter(|_| self.is_leaf()).map_or(0, f64::to_bits))
    }

    /// Whether the node has no operands.
    pub fn is_leaf(&self) -> bool {
        matches!(self.op, Op::Variable | Op::Number | Op::Pi | Op::E)
    }

    /// The expression's value, if it is a constant whole number.
    pub fn whole(&self) -> Option<i32> {
        self.constant.filter(|&value| f64::from(value as i32) == value).map(|value| value as i32)
    }
}

impl Graph {
    /// A graph that holds only the two variables, as nodes 0 and 1.
    pub fn new() -> Self {
        Self { nodes: vec![Node::leaf(Op::Variable, None); 2], ids: HashMap::new() }
    }

    /// The node for a number.
    pub fn number(&mut self, value: f64) -> Id {
        self.constant(Op::Number, value)
    }

    /// The node for a constant. `op` says whether it is printed as a number, as π or as e.
    pub fn constant(&mut self, op: Op, value: f64) -> Id {
        self.intern(Node::leaf(op, Some(value)))
    }

    /// The node for `op(a)`.
    pub fn unary(&mut self, op: Op, a: Id) -> Id {
        self.binary(op, a, a)
    }

    /// The node for `op(a, b)`.
    pub fn binary(&mut self, op: Op, a: Id, b: Id) -> Id {
        self.intern(self.new_node(op, a, b))
    }

    /// The node for `op(a)`, if the graph has one already.
    pub fn find(&self, op: Op, a: Id) -> Option<Id> {
        self.ids.get(&self.new_node(op, a, a).key()).copied()
    }

    /// For each node, how often it is used in computing `roots`. Being a root counts as one use.
    pub fn uses(&self, roots: &[Id]) -> Vec<usize> {
        let mut uses = vec![0; self.nodes.len()];
        for &root in roots {
            uses[root] += 1;
        }
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if uses[id] > 0 && !node.is_leaf() {
                uses[node.a] += 1;
                uses[node.b] += usize::from(node.b != node.a);
            }
        }
        uses
    }

    /// The id of a node that equals `node`, which is added if the graph has none yet.
    fn intern(&mut self, node: Node) -> Id {
        *self.ids.entry(node.key()).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    /// A node for `op(a, b)`, with its properties worked out from those of its operands.
    fn new_node(&self, op: Op, a: Id, b: Id) -> Node {
        use Op::*;
        let (left, right) = (&self[a], &self[b]);
        if let (Some(left), Some(right)) = (left.constant, right.constant) {
            return Node { a, b, ..Node::leaf(op, Some(op.value(left, right))) };
        }
        let degree = match (op, right.whole()) {
            (Add | Sub | Neg, _) => left.degree.max(right.degree),
            (Mul, _) => left.degree + right.degree,
            (Div, _) if right.constant.is_some_and(|divisor| divisor != 0.0) => left.degree,
            (Pow, Some(power @ 0..)) => left.degree * power.min(HIGH_DEGREE.into()) as u8,
            _ => HIGH_DEGREE,
        };
        let exponential = matches!(op, Exp | Sinh | Cosh | Tanh | Sech | Sigmoid) || op == Pow && right.degree > 0;
        let may_not_be_finite = match op {
            Pow => right.whole().is_none_or(|power| power < 0),
            _ => matches!(op, Div | Sqrt | Ln | Log2 | Log10 | Asin | Acos | Exp | Sinh | Cosh),
        };
        Node {
            a,
            b,
            degree: degree.min(HIGH_DEGREE),
            kinked: left.kinked || right.kinked || matches!(op, Abs | Sign | Relu | Min | Max | Heaviside),
            has_exponential: left.has_exponential || right.has_exponential || exponential,
            may_not_be_finite: left.may_not_be_finite || right.may_not_be_finite || may_not_be_finite,
            ..Node::leaf(op, None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Graph, Op};
    use crate::formula::tests::formula;

    #[test]
    fn equal_subexpressions_share_a_node() {
        let mut graph = Graph::new();
        assert_eq!(graph.find(Op::Sin, 0), None);
        let sine = graph.unary(Op::Sin, 0);
        assert_eq!((graph.unary(Op::Sin, 0), graph.find(Op::Sin, 0)), (sine, Some(sine)));
        assert_ne!(graph.unary(Op::Sin, 1), sine);
        assert_ne!(graph.number(0.0), graph.number(-0.0));
    }

    #[test]
    fn only_quadratics_have_a_constant_hessian() {
        assert_eq!(formula("(x+2y)^2/2 + sin(1)").constant_hessian(), Some([1.0, 2.0, 4.0]));
        assert_eq!(formula("3x").constant_hessian(), Some([0.0; 3]));
        assert_eq!(formula("x x").constant_hessian(), Some([2.0, 0.0, 0.0]));
        for text in ["x^3", "x^2 y", "1/x", "|x|", "2^x", "x^1.5", "(x^2)^200"] {
            assert_eq!(formula(text).constant_hessian(), None, "{text}");
        }
    }

    #[test]
    fn kinks_count_only_where_a_variable_reaches_them() {
        for (text, kinks) in [("|x|", true), ("2^x", false), ("tanh relu x", true), ("|-2|x^2 + e^2", false)] {
            assert_eq!(formula(text).has_kinks(), kinks, "{text}");
        }
    }
}
