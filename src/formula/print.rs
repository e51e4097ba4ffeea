//! Expressions as text. A notation gives a template for each node, and the printer fills them in and adds brackets.

use super::graph::{Graph, Id};

/// How tightly a piece of text holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Sum,
    /// Starts with a minus, so it needs brackets after another sign.
    Negative,
    Product,
    Power,
    Atom,
}

pub struct Template {
    /// `@` and `#` stand for the first and second operand.
    pub text: String,
    pub binding: Binding,
    /// An operand that binds less than this is put in brackets.
    pub operands: [Binding; 2],
}

impl Template {
    #[inline(never)]
    pub fn new(text: &str, binding: Binding, operands: [Binding; 2]) -> Self {
        Self { text: text.into(), binding, operands }
    }

    /// For text that encloses its operands itself.
    #[inline(never)]
    pub fn atom(text: &str) -> Self {
        Self::new(text, Binding::Atom, [Binding::Sum; 2])
    }
}

/// The template for a node at a depth. It is asked in reading order.
pub type Notation<'a> = dyn FnMut(Id, usize) -> Template + 'a;

/// Stops early, with more than `limit` bytes, if the text does not fit.
pub fn print(graph: &Graph, root: Id, notation: &mut Notation, brackets: [&str; 2], limit: usize) -> String {
    let mut out = String::new();
    // Each template that has been begun, with its node and how much of it is written.
    let mut open = vec![(notation(root, 0), root, 0)];
    while out.len() <= limit
        && let Some((template, id, written)) = open.pop()
    {
        let rest = &template.text[written..];
        let length = rest.bytes().position(|byte| matches!(byte, b'@' | b'#')).unwrap_or(rest.len());
        out.push_str(&rest[..length]);
        let (operand, least) = match rest.as_bytes().get(length) {
            Some(b'@') => (graph[id].a, template.operands[0]),
            Some(_) => (graph[id].b, template.operands[1]),
            None => continue,
        };
        open.push((template, id, written + length + 1));
        let mut inner = notation(operand, open.len());
        if inner.binding < least {
            inner.text = [brackets[0], &inner.text, brackets[1]].concat();
        }
        open.push((inner, operand, 0));
    }
    out
}
