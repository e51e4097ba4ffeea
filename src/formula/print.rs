//! Expressions as text. A notation gives a template for each node, and the printer fills them in and adds brackets.

use super::graph::{Graph, Id};

/// How tightly a piece of text holds together, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    /// A sum or a difference.
    Sum,
    /// Text that starts with a minus, and so needs brackets after another sign.
    Negative,
    /// A product or a quotient.
    Product,
    /// A power.
    Power,
    /// Text that never needs brackets.
    Atom,
}

/// How one node is written.
pub struct Template {
    /// The text, in which `@` and `#` stand for the first and second operand.
    pub text: String,
    /// The precedence of the whole text.
    pub precedence: Precedence,
    /// The least precedence that each operand may have without being put in brackets.
    pub operands: [Precedence; 2],
}

impl Template {
    /// A template from its three fields.
    pub fn new(text: &str, precedence: Precedence, operands: [Precedence; 2]) -> Self {
        Self { text: text.into(), precedence, operands }
    }

    /// A template that needs no brackets, around it or around its operands, such as `sin(@)`.
    pub fn atom(text: &str) -> Self {
        Self::new(text, Precedence::Atom, [Precedence::Sum; 2])
    }
}

/// Gives the template for a node, from its id and its depth. The printer calls it in reading order.
pub type Notation<'a> = dyn FnMut(Id, usize) -> Template + 'a;

/// Writes out `root`. The printer stops as soon as the text is longer than `limit` bytes, so a result of that length
/// may be incomplete.
pub fn print(graph: &Graph, root: Id, notation: &mut Notation, brackets: [&str; 2], limit: usize) -> String {
    let mut out = String::new();
    // A stack of unfinished templates, each with its node and the number of its bytes that are written. Recursion
    // could overflow on a long formula.
    let mut open = vec![(notation(root, 0), root, 0)];
    while out.len() <= limit
        && let Some((template, id, written)) = open.pop()
    {
        let rest = &template.text[written..];
        let length = rest.find(['@', '#']).unwrap_or(rest.len());
        out.push_str(&rest[..length]);
        let (operand, least) = match rest.as_bytes().get(length) {
            Some(b'@') => (graph[id].a, template.operands[0]),
            Some(_) => (graph[id].b, template.operands[1]),
            None => continue,
        };
        open.push((template, id, written + length + 1));
        let mut inner = notation(operand, open.len());
        if inner.precedence < least {
            inner.text = [brackets[0], &inner.text, brackets[1]].concat();
        }
        open.push((inner, operand, 0));
    }
    out
}
