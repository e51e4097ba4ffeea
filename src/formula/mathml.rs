//! Expressions in MathML Core. The only text of the user's in it is the variables' names, which are letters and digits.

use super::{
    characters::{digit, stem},
    graph::{Graph, Id},
    op::Op::*,
    print::{Binding::*, Template, print},
};
use crate::{named::Named, number};

const BRACKETS: [&str; 2] = ["<mrow><mo>(</mo>", "<mo>)</mo></mrow>"];

/// If it would take more than `limit` bytes, its deepest parts are shown as dots.
pub fn mathml(graph: &Graph, root: Id, names: &[String], limit: usize) -> String {
    let mut deepest = graph.nodes.len();
    loop {
        let mut notation =
            |id, depth| if depth > deepest { Template::atom("<mi>⋯</mi>") } else { template(graph, id, names) };
        let text = print(graph, root, &mut notation, BRACKETS, limit);
        if text.len() <= limit {
            return text;
        }
        deepest /= 2;
    }
}

fn template(graph: &Graph, id: Id, names: &[String]) -> Template {
    let node = &graph[id];
    let (text, binding, operands) = match node.op {
        Variable => return variable(&names[id]),
        Number => return numeral(node.constant.unwrap_or_default()),
        Where => return Template::new("#", template(graph, node.b, names).binding, [Sum; 2]),
        Pi => ("<mi>π</mi>", Atom, [Sum; 2]),
        E => ("<mi>e</mi>", Atom, [Sum; 2]),
        Add => ("@<mo>+</mo>#", Sum, [Sum, Product]),
        Sub => ("@<mo>−</mo>#", Sum, [Sum, Product]),
        Mul if needs_dot(graph, node.b) => ("@<mo>⋅</mo>#", Product, [Negative, Product]),
        Mul => ("@<mo>\u{2062}</mo>#", Product, [Negative, Product]),
        Div => ("<mfrac><mrow>@</mrow><mrow>#</mrow></mfrac>", Power, [Sum; 2]),
        Neg => ("<mo form=\"prefix\">−</mo>@", Negative, [Product; 2]),
        Pow => ("<msup><mrow>@</mrow><mrow>#</mrow></msup>", Power, [Atom, Sum]),
        Exp => ("<msup><mi>e</mi><mrow>@</mrow></msup>", Power, [Sum; 2]),
        Sqrt => ("<msqrt>@</msqrt>", Power, [Sum; 2]),
        Abs => ("<mrow><mo>|</mo><mrow>@</mrow><mo>|</mo></mrow>", Atom, [Sum; 2]),
        Heaviside => ("<mrow><mo>[</mo>@<mo>&gt;</mo><mn>0</mn><mo>]</mo></mrow>", Atom, [Sum; 2]),
        Min | Max => return call(&["<mi>", &node.op.name()[..3], "</mi>"], "@<mo>,</mo>#"),
        Log2 | Log10 => return call(&["<msub><mi>log</mi><mn>", &node.op.name()[3..], "</mn></msub>"], "@"),
        Ln => return call(&["<mi>ln</mi>"], "@"),
        op => return call(&["<mi>", op.name(), "</mi>"], "@"),
    };
    Template::new(text, binding, operands)
}

fn call(name: &[&str], arguments: &str) -> Template {
    Template::atom(&["<mspace width=\"0.1em\"></mspace>", &name.concat(), BRACKETS[0], arguments, BRACKETS[1]].concat())
}

/// Whether a factor starts with a digit or a fraction, which would run into the factor before it.
fn needs_dot(graph: &Graph, mut id: Id) -> bool {
    loop {
        match graph[id].op {
            Mul | Pow => id = graph[id].a,
            Where => id = graph[id].b,
            op => return matches!(op, Number | Div),
        }
    }
}

fn variable(name: &str) -> Template {
    let subscript: String = name.chars().filter_map(digit).collect();
    Template::atom(&match subscript.is_empty() {
        true => ["<mi>", name, "</mi>"].concat(),
        false => ["<msub><mi>", stem(name), "</mi><mn>", &subscript, "</mn></msub>"].concat(),
    })
}

fn numeral(value: f64) -> Template {
    // The derivative of 0.1x³ has the factor 0.30000000000000004, which is shown as its neighbour 0.3.
    let mut text = number::shortest(value.abs());
    for neighbour in [value.abs().next_down(), value.abs().next_up()] {
        let shorter = number::shortest(neighbour);
        if neighbour.is_normal() && shorter.len() + 5 < text.len() {
            text = shorter;
        }
    }
    let (mut markup, mut binding) = (String::from("<mn>"), Atom);
    for character in text.chars() {
        match character {
            'e' => (markup, binding) = (markup + "</mn><mo>×</mo><msup><mn>10</mn><mn>", Product),
            '-' => markup.push('−'),
            '+' => {}
            _ => markup.push(character),
        }
    }
    let end = if binding == Product { "</mn></msup>" } else { "</mn>" };
    let (sign, binding) = if value < 0.0 { ("<mo form=\"prefix\">−</mo>", Negative) } else { ("", binding) };
    Template::new(&[sign, &markup, end].concat(), binding, [Sum; 2])
}
