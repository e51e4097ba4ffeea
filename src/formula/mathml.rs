//! Expressions as MathML Core. Nothing needs escaping, because the only text that comes from the user is the variables'
//! names, which are letters and digits.

use super::{
    characters::{digit, stem},
    graph::{Graph, Id},
    op::Op::*,
    print::{Precedence::*, Template, print},
};
use crate::{named::Named, number};

const BRACKETS: [&str; 2] = ["<mrow><mo>(</mo>", "<mo>)</mo></mrow>"];

/// The expression as MathML. If that would take more than `limit` bytes, its deepest parts are shown as dots.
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
    let (text, precedence, operands) = match node.op {
        Variable => return variable(&names[id]),
        Number => return numeral(node.constant.unwrap_or_default()),
        Where => return Template::new("#", template(graph, node.b, names).precedence, [Sum; 2]),
        Pi => ("<mi>π</mi>", Atom, [Sum; 2]),
        E => ("<mi>e</mi>", Atom, [Sum; 2]),
        Add => ("@<mo>+</mo>#", Sum, [Sum, Product]),
        Sub => ("@<mo>−</mo>#", Sum, [Sum, Product]),
        Mul => {
            let text = if needs_dot(graph, node.b) { "@<mo>⋅</mo>#" } else { "@<mo>\u{2062}</mo>#" };
            // A product that starts with a minus needs brackets wherever a negative does, or it reads as a difference.
            (text, if starts_with_minus(graph, node.a) { Negative } else { Product }, [Negative, Product])
        }
        Div => ("<mfrac><mrow>@</mrow><mrow>#</mrow></mfrac>", Power, [Sum; 2]),
        Neg => ("<mo form=\"prefix\">−</mo>@", Negative, [Product; 2]),
        Pow => ("<msup><mrow>@</mrow><mrow>#</mrow></msup>", Power, [Atom, Sum]),
        Exp => ("<msup><mi>e</mi><mrow>@</mrow></msup>", Power, [Sum; 2]),
        Sqrt => ("<msqrt>@</msqrt>", Power, [Sum; 2]),
        Abs => ("<mrow><mo>|</mo><mrow>@</mrow><mo>|</mo></mrow>", Atom, [Sum; 2]),
        Heaviside => ("<mrow><mo>[</mo>@<mo>&gt;</mo><mn>0</mn><mo>]</mo></mrow>", Atom, [Sum; 2]),
        Min => return call("<mi>min</mi>", "@<mo>,</mo>#"),
        Max => return call("<mi>max</mi>", "@<mo>,</mo>#"),
        Log2 => return call("<msub><mi>log</mi><mn>2</mn></msub>", "@"),
        Log10 => return call("<msub><mi>log</mi><mn>10</mn></msub>", "@"),
        Ln => return call("<mi>ln</mi>", "@"),
        op => return call(&format!("<mi>{}</mi>", op.name()), "@"),
    };
    Template::new(text, precedence, operands)
}

fn call(name: &str, arguments: &str) -> Template {
    let [open, close] = BRACKETS;
    Template::atom(&format!("<mspace width=\"0.1em\"></mspace>{name}{open}{arguments}{close}"))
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

fn starts_with_minus(graph: &Graph, mut id: Id) -> bool {
    loop {
        match graph[id].op {
            Mul => id = graph[id].a,
            Where => id = graph[id].b,
            Number => return graph[id].constant.is_some_and(|value| value < 0.0),
            op => return op == Neg,
        }
    }
}

fn variable(name: &str) -> Template {
    let subscript: String = name.chars().filter_map(digit).collect();
    if subscript.is_empty() {
        Template::atom(&format!("<mi>{name}</mi>"))
    } else {
        Template::atom(&format!("<msub><mi>{}</mi><mn>{subscript}</mn></msub>", stem(name)))
    }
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
    let (mut markup, mut precedence) = (String::from("<mn>"), Atom);
    for character in text.chars() {
        match character {
            'e' => (markup, precedence) = (markup + "</mn><mo>×</mo><msup><mn>10</mn><mn>", Product),
            '-' => markup.push('−'),
            '+' => {}
            _ => markup.push(character),
        }
    }
    let end = if precedence == Product { "</mn></msup>" } else { "</mn>" };
    let (sign, precedence) = if value < 0.0 { ("<mo form=\"prefix\">−</mo>", Negative) } else { ("", precedence) };
    Template::new(&format!("{sign}{markup}{end}"), precedence, [Sum; 2])
}

#[cfg(test)]
mod tests {
    use crate::formula::{MAX_DERIVATIVE_MATHML, MAX_LENGTH, tests::formula};

    /// What a reader sees, with `^` before an exponent and `/` before a denominator.
    fn seen(mathml: &str) -> String {
        let mut open = Vec::new();
        let mut text = String::new();
        for (tag, content) in mathml.split('<').skip(1).map(|piece| piece.split_once('>').unwrap()) {
            if let Some(name) = tag.strip_prefix('/') {
                assert_eq!(open.pop().map(|(opened, _)| opened), Some(name));
            } else {
                if let Some((parent, children)) = open.last_mut() {
                    *children += 1;
                    text += match (*parent, *children) {
                        ("msup", 2) => "^",
                        ("mfrac", 2) => "/",
                        _ => "",
                    };
                }
                text += if tag == "msqrt" { "√" } else { "" };
                open.push((tag.split(' ').next().unwrap(), 0));
            }
            text += content;
        }
        assert!(open.is_empty());
        text.replace('\u{2062}', "")
    }

    #[test]
    fn a_formula_is_shown_as_it_was_understood() {
        for (text, shown) in [
            ("(theta - 2.5)**2-1", "(θ−2.5)^2−1"),
            ("x*2^3^2", "x⋅2^3^2"),
            ("(-x)^2 - -x", "(−x)^2−(−x)"),
            ("x*((-y)*x)", "x(−yx)"),
            ("x-(-2*y)", "x−(−2y)"),
            ("x-(y-1)", "x−(y−1)"),
            ("sin 2x", "sin(2x)"),
            ("np.exp(theta[0])", "e^θ0"),
        ] {
            assert_eq!(seen(&formula(text).mathml()), shown);
        }
    }

    #[test]
    fn derivatives_are_tidy() {
        for (text, shown) in [
            ("(θ − 2.5)² − 1", "2(θ−2.5)"),
            ("x^4-2x^2+0.5x", "4x^3−4x+0.5"),
            ("0.1x^3", "0.3x^2"),
            ("x^2/2", "x"),
            ("x*x", "2x"),
            ("1/x", "−1/x^2"),
            ("x-ln x", "1−1/x"),
            ("sqrt(x^2+1)", "x/√x^2+1"),
            ("-exp(-x^2)", "2xe^−x^2"),
            ("-10cos(2πx)", "20πsin(2πx)"),
            ("(1-x)^2+100(y-x^2)^2", "−2(1−x)−400x(y−x^2)"),
            ("(x^2+y-11)^2+(x+y^2-7)^2", "4x(x^2+y−11)+2(x+y^2−7)"),
            ("x+min(1/x,2)", "1−[2−1/x&gt;0]/x^2"),
            ("max(0,1-x)", "−[1−x&gt;0]"),
        ] {
            assert_eq!(seen(&formula(text).derivative_mathml(0)), shown);
        }
        assert_eq!(formula("(θ − 2.5)² − 1").derivative_python(0), "2 * (theta[0] - 2.5)");
    }

    #[test]
    fn the_longest_chains_need_little_stack_and_print_within_bounds() {
        let check = || {
            for link in ["+x", "y/x/", "xy", "(x+y)", "sin(xy)"] {
                let text = link.repeat((MAX_LENGTH - 1) / link.len()) + "x";
                let chain = formula(&text);
                assert!(chain.hessian([0.5, 0.5]).iter().all(|entry| link == "y/x/" || entry.is_finite()), "{link}");
                assert!(!seen(&chain.mathml()).contains('⋯'));
                assert!(chain.derivative_mathml(0).len() <= MAX_DERIVATIVE_MATHML);
                assert!(chain.derivative_python(0).len() < 100 * MAX_LENGTH);
            }
        };
        std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
    }
}
