//! From a graph to a tape. The walk goes backwards, so a value gets its register where it is last read, and gives it
//! back where it is written.

use super::{
    graph::{Graph, Id, Node},
    op::Op::*,
    tape::{FIRST_OUTPUT, FIRST_REGISTER, Instruction, NO_CONSTANT, PLAIN, PRODUCT, Row, SCALED, SQUARE, Tape, Term},
};

struct Compiler<'a> {
    graph: &'a Graph,
    uses: Vec<usize>,
    /// Where later instructions expect each node.
    rows: Vec<Option<Row>>,
    free: Vec<Row>,
    row_count: usize,
}

/// A tape whose outputs are `roots`, in order.
pub fn compile(graph: &Graph, roots: &[Id]) -> Tape {
    let (graph, roots) = &graph.lowered(roots);
    let rows = vec![None; graph.nodes.len()];
    let mut compiler = Compiler { graph, uses: graph.uses(roots), rows, free: Vec::new(), row_count: FIRST_REGISTER };
    let mut instructions = Vec::new();
    for (output, &root) in roots.iter().enumerate() {
        instructions.push((FIRST_OUTPUT + output, compiler.output(root)));
    }
    for id in (0..graph.nodes.len()).rev() {
        instructions.extend(compiler.step(id));
    }
    instructions.reverse();
    Tape::new(instructions, compiler.row_count)
}

impl Compiler<'_> {
    fn output(&mut self, root: Id) -> Instruction {
        if self.uses[root] > 1 || matches!(self.graph[root].op, Variable | Sin | Cos) {
            Instruction::Sum(self.term(root), Term::default(), NO_CONSTANT)
        } else {
            self.instruction(root)
        }
    }

    /// The instruction that computes a node, with its row, if a later instruction reads it.
    fn step(&mut self, id: Id) -> Option<(Row, Instruction)> {
        let Node { op, a, constant, .. } = self.graph[id];
        if matches!(op, Sin | Cos) && constant.is_none() {
            return self.sine_and_cosine(id, a);
        }
        let row = self.rows[id]?;
        let instruction = self.instruction(id);
        self.free.push(row);
        Some((row, instruction))
    }

    /// The sine and the cosine of one angle are computed together, at the place of whichever comes first.
    fn sine_and_cosine(&mut self, id: Id, angle: Id) -> Option<(Row, Instruction)> {
        let pair = [Sin, Cos].map(|op| self.graph.find(op, angle));
        if pair.iter().flatten().any(|&other| other < id) {
            return None;
        }
        let [sine, cosine] = pair.map(|id| id.and_then(|id| self.rows[id]).unwrap_or_else(|| self.spare_row()));
        let instruction = Instruction::SinCos { angle: self.row(angle), cosine };
        self.free.extend([sine, cosine]);
        Some((sine, instruction))
    }

    fn instruction(&mut self, id: Id) -> Instruction {
        let graph = self.graph;
        let Node { op, a, b, constant, .. } = graph[id];
        if let Some(value) = constant {
            return Instruction::Sum(Term::default(), Term::default(), value);
        }
        let (terms, constant) = match (op, graph[a].constant) {
            (Add, Some(constant)) => (b, constant),
            (Add | Mul, _) => (id, NO_CONSTANT),
            _ => return Instruction::Apply(op, self.row(a), self.row(b)),
        };
        if graph[terms].op != Add || terms != id && self.uses[terms] > 1 {
            return Instruction::Sum(self.term(terms), Term::default(), constant);
        }
        let (first, second) = (self.term(graph[terms].a), self.term(graph[terms].b));
        if first.shape < second.shape {
            Instruction::Sum(second, first, constant)
        } else {
            Instruction::Sum(first, second, constant)
        }
    }

    /// A product is worked out again wherever it is used, which costs no more than storing and loading it.
    fn term(&mut self, id: Id) -> Term {
        let graph = self.graph;
        let (factor, rest) = match graph[graph[id].a].constant {
            Some(factor) if graph[id].op == Mul => (factor, graph[id].b),
            _ => (1.0, id),
        };
        let Node { op, a, b, .. } = graph[rest];
        let (shape, a, b) = match (op, factor) {
            (Mul, 1.0) if a == b => (SQUARE, a, a),
            (Mul, _) => (PRODUCT, a, b),
            (_, 1.0) => (PLAIN, rest, rest),
            _ => (SCALED, rest, rest),
        };
        Term { shape, factor, a: self.row(a), b: self.row(b) }
    }

    fn row(&mut self, id: Id) -> Row {
        if self.graph[id].op == Variable {
            return id;
        }
        let row = self.rows[id].unwrap_or_else(|| self.spare_row());
        *self.rows[id].insert(row)
    }

    fn spare_row(&mut self) -> Row {
        self.free.pop().unwrap_or_else(|| {
            self.row_count += 1;
            self.row_count - 1
        })
    }
}
