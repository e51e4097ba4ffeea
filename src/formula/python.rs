//! Expressions as NumPy code, with the operations in the same order as in the formula.

use super::{
    graph::{Graph, Id},
    op::Op::*,
    print::{Precedence::*, Template, print},
};
use crate::{named::Named, number};

/// A derivative can be far longer written out than as a graph. Past this many bytes, each repeated part is written
/// once, and named with Python's `:=`.
const LONGEST_PLAIN: usize = 50_000;
const BRACKETS: [&str; 2] = ["(", ")"];

/// The expression in terms of `theta[0]` and `theta[1]`.
pub fn python(graph: &Graph, root: Id) -> String {
    let plain = print(graph, root, &mut |id, _| template(graph, id), BRACKETS, LONGEST_PLAIN);
    if plain.len() <= LONGEST_PLAIN {
        return plain;
    }
    let uses = graph.uses(&[root]);
    let mut named = vec![false; uses.len()];
    let mut naming = |id: Id, _| {
        if uses[id] < 2 || graph[id].is_leaf() {
            return template(graph, id);
        }
        if std::mem::replace(&mut named[id], true) {
            return Template::atom(&format!("part{id}"));
        }
        let part = template(graph, id);
        Template::new(&format!("(part{id} := {})", part.text), Atom, part.operands)
    };
    print(graph, root, &mut naming, BRACKETS, usize::MAX)
}

fn template(graph: &Graph, id: Id) -> Template {
    let node = &graph[id];
    let (text, precedence, operands) = match node.op {
        Variable => (["theta[0]", "theta[1]"][id], Atom, [Sum; 2]),
        Number => {
            let text = number::shortest(node.constant.unwrap_or_default());
            return Template::new(&text, if text.starts_with('-') { Negative } else { Atom }, [Sum; 2]);
        }
        Pi => ("np.pi", Atom, [Sum; 2]),
        E => ("np.e", Atom, [Sum; 2]),
        Add => ("@ + #", Sum, [Sum, Product]),
        Sub => ("@ - #", Sum, [Sum, Product]),
        Mul => ("@ * #", Product, [Negative, Power]),
        Div => ("@ / #", Product, [Negative, Power]),
        Neg => ("-@", Negative, [Product; 2]),
        Pow => ("@**#", Power, [Atom, Power]),
        Sigmoid => ("1 / (1 + np.exp(-@))", Product, [Product; 2]),
        Sech => ("1 / np.cosh(@)", Product, [Sum; 2]),
        Relu => ("np.maximum(@, 0)", Atom, [Sum; 2]),
        Where => ("np.where(@, #, 0)", Atom, [Sum; 2]),
        op @ (Min | Max | Heaviside) => return Template::atom(&format!("np.{}(@, #)", op.name())),
        op => return Template::atom(&format!("np.{}(@)", op.name())),
    };
    Template::new(text, precedence, operands)
}
