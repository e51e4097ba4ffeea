use super::formula;
use crate::formula::{MAX_DERIVATIVE_MATHML, MAX_LENGTH};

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
