//! Expressions as an arena in which equal parts are one node. Operands always come before their users, so every pass
//! is a loop, however long the formula.

use super::op::Op;

pub type Id = usize;

/// The degree of whatever is no polynomial, or too high a one to matter.
const HIGH_DEGREE: u8 = 3;
const BUCKETS: usize = 2039;

/// An operation, and what is known about the whole expression below it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    /// The operands. A function of one argument has it twice.
    pub a: Id,
    pub b: Id,
    /// The value, if it depends on no variable.
    pub constant: Option<f64>,
    pub degree: u8,
    pub kinked: bool,
    pub saturates: bool,
    /// Whether an ordinary point can make it infinite or NaN.
    pub fragile: bool,
    /// The node before it in its bucket, or 0.
    previous: Id,
}

#[derive(Clone, Debug)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// The newest node in each bucket. std's hash map would be a large download.
    buckets: Vec<Id>,
}

impl std::ops::Index<Id> for Graph {
    type Output = Node;

    #[inline(never)]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Node {
    fn leaf(op: Op, constant: Option<f64>) -> Self {
        let degree = constant.is_none().into();
        Self { op, a: 0, b: 0, constant, degree, kinked: false, saturates: false, fragile: false, previous: 0 }
    }

    fn key(&self) -> (Op, Id, Id, u64) {
        (self.op, self.a, self.b, self.constant.filter(|_| self.is_leaf()).map_or(0, f64::to_bits))
    }

    fn bucket(&self) -> usize {
        let (_, a, b, bits) = self.key();
        ((bits ^ ((a as u64) << 20) ^ b as u64) % BUCKETS as u64) as usize
    }

    pub fn is_leaf(&self) -> bool {
        matches!(self.op, Op::Variable | Op::Number | Op::Pi | Op::E)
    }

    /// The value, if it is a whole number.
    pub fn whole(&self) -> Option<i32> {
        self.constant.filter(|&value| f64::from(value as i32) == value).map(|value| value as i32)
    }
}

impl Graph {
    /// The two variables are nodes 0 and 1.
    pub fn new() -> Self {
        Self { nodes: vec![Node::leaf(Op::Variable, None); 2], buckets: vec![0; BUCKETS] }
    }

    pub fn number(&mut self, value: f64) -> Id {
        self.constant(Op::Number, value)
    }

    pub fn constant(&mut self, op: Op, value: f64) -> Id {
        let leaf = Node::leaf(op, Some(value));
        self.twin(&leaf).unwrap_or_else(|| self.push(leaf))
    }

    pub fn unary(&mut self, op: Op, a: Id) -> Id {
        self.binary(op, a, a)
    }

    pub fn binary(&mut self, op: Op, a: Id, b: Id) -> Id {
        let node = self.describe(op, a, b);
        self.twin(&node).unwrap_or_else(|| self.push(node))
    }

    pub fn find(&self, op: Op, a: Id) -> Option<Id> {
        self.twin(&self.describe(op, a, a))
    }

    /// How many times each node is a root, or an operand of something that the roots need.
    pub fn uses(&self, roots: &[Id]) -> Vec<usize> {
        let mut uses = vec![0; self.nodes.len()];
        roots.iter().for_each(|&root| uses[root] += 1);
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if uses[id] > 0 && !node.is_leaf() {
                uses[node.a] += 1;
                uses[node.b] += usize::from(node.b != node.a);
            }
        }
        uses
    }

    fn twin(&self, node: &Node) -> Option<Id> {
        let mut id = self.buckets[node.bucket()];
        while id != 0 && self.nodes[id].key() != node.key() {
            id = self.nodes[id].previous;
        }
        (id != 0).then_some(id)
    }

    fn push(&mut self, node: Node) -> Id {
        let id = self.nodes.len();
        let previous = std::mem::replace(&mut self.buckets[node.bucket()], id);
        self.nodes.push(Node { previous, ..node });
        id
    }

    fn describe(&self, op: Op, a: Id, b: Id) -> Node {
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
        let fragile = match op {
            Pow => right.whole().is_none_or(|power| power < 0),
            _ => matches!(op, Div | Sqrt | Ln | Log2 | Log10 | Asin | Acos | Exp | Sinh | Cosh),
        };
        Node {
            a,
            b,
            degree: degree.min(HIGH_DEGREE),
            kinked: left.kinked || right.kinked || matches!(op, Abs | Sign | Relu | Min | Max | Heaviside),
            saturates: left.saturates || right.saturates || exponential,
            fragile: left.fragile || right.fragile || fragile,
            ..Node::leaf(op, None)
        }
    }
}
