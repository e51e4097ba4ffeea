use super::formula;
use crate::formula::{Formula, MAX_LENGTH, MAX_NESTING};

#[test]
fn formulas_read_as_people_write_them() {
    for (typed, meant) in [
        ("-x^2", "-(x^2)"),
        ("x*2^3^2", "x*(2^(3^2))"),
        ("2^-x", "2^(-x)"),
        ("1/2x", "(1/2)*x"),
        ("3x^2y", "(3*(x^2))*y"),
        ("2(x+1)(x-3)", "2*(x+1)*(x-3)"),
        ("x(1-x)", "x*(1-x)"),
        ("xy(1-x-y)", "x*y*(1-x-y)"),
        ("a(b+1)", "a*(b+1)"),
        ("1e-3x+2e", "0.001*x+2*e"),
        ("2e-x", "2*e-x"),
        (".5x + 2. + 1E2", "0.5*x+2+100"),
        ("J(θ) = (θ − 2.5)² − 1", "(x-2.5)^2-1"),
        ("（ｘ－２。５）＾２\u{a0}×\u{3000}３÷【ｘ】", "(x-2.5)^2*3/x"),
        ("𝑥² + 𝜃", "x^2+y"),
        ("x⁻¹ + x¹⁰ + eˣ", "x^(-1)+x^10+exp(x)"),
        ("√x + √(x+1)·π + 2√2x", "sqrt(x)+sqrt(x+1)*pi+2*sqrt(2)*x"),
        ("sin x cos y", "sin(x)*cos(y)"),
        ("xsinx + sin2x + cos 2pix", "x*sin(x)+sin(2*x)+cos(2*pi*x)"),
        ("sin x^2 / 2", "sin(x^2)/2"),
        ("sin^2(x) + cos²x + SIN(x)^2", "(sin(x))^2+(cos(x))^2+(sin(x))^2"),
        ("sin⁻¹x + arctan x", "asin(x)+atan(x)"),
        ("xye^x", "x*y*exp(x)"),
        ("ln|x| + log(x) + log_2(x) + log₁₀ x + lg x", "ln(abs(x))+ln(x)+log2(x)+log10(x)+log10(x)"),
        ("||x|-|y||", "abs(abs(x)-abs(y))"),
        ("|x||y| + |2|x|-1| + |x-2|y||", "abs(x)*abs(y)+abs(2*abs(x)-1)+abs(x-2*abs(y))"),
        ("|x-2|y", "abs(x-2)*y"),
        ("{[x+1]*2}^2", "((x+1)*2)^2"),
        ("np.exp(-x**2) + math.pi*Math.pow(x, Math.E)", "e^(-x^2)+pi*x^e"),
        ("torch.square(x) + numpy.maximum(x, 0) + min(x, 1, 2)", "x^2+max(x,0)+min(min(x,1),2)"),
        ("softplus(x) + log1p(x) + expm1(x) + cot x", "ln(1+e^x)+ln(1+x)+(e^x-1)+1/tan(x)"),
        (r"$J(\theta) = \frac{1}{2}\left(\theta^{2} - 1\right) \cdot \sin\theta$", "1/2*(x^2-1)*sin(x)"),
        ("def loss(w):\n    return w**2", "x^2"),
        ("f = (y, x) => x - y;", "y-x"),
        ("y = f(x) = x.^2", "x^2"),
        ("损失 = x", "x"),
    ] {
        assert_eq!(formula(typed).python(), formula(meant).python(), "{typed}");
    }
}

#[test]
fn variables_are_in_the_order_declared_else_alphabetical() {
    for (text, names) in [
        ("y + x", "x y"),
        ("(2w+b-3)^2", "b w"),
        ("J(w, b) = 3w + b^2", "w b"),
        ("lambda y, x: x", "y x"),
        ("y = x^2", "x"),
        ("loss = Theta^2 + θ", "θ"),
        ("theta_1 + theta[0] + θ0 + θ₁ + θ_{0}", "θ₀ θ₁"),
        ("J(θ) = θ1 θ0", "θ₀ θ₁"),
        ("x10 + x2", "x₂ x₁₀"),
        ("beta + alpha", "α β"),
        ("f(rate, bias) = rate*bias^2", "rate bias"),
        ("f(x, x0) = x - x0", "x x₀"),
    ] {
        assert_eq!(formula(text).variables().join(" "), names, "{text}");
    }
    assert_eq!(formula("(2w+b-3)^2").at([1.0, 4.0]), (36.0, [12.0, 24.0]));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (text, cause, place) in [
        ("", "ends-early", 0..0),
        ("θ^", "ends-early", 2..2),
        ("(x+1", "unclosed", 4..4),
        ("(x+1]", "unclosed", 4..5),
        ("x)", "unopened", 1..2),
        ("x+)", "expected-value", 2..3),
        ("x$2", "expected-operator", 1..2),
        ("x+2 3", "expected-operator", 4..5),
        ("(x+1)2", "expected-operator", 5..6),
        ("x<b>", "expected-operator", 1..2),
        ("1.2.3x", "number", 0..5),
        ("1e999x", "number", 0..5),
        ("1+sine(x)", "unknown-name", 2..6),
        ("sinc(x)", "unknown-name", 0..4),
        ("foo(x)", "unknown-name", 0..3),
        ("f(x)", "unknown-name", 0..1),
        ("erf(x)", "unknown-name", 0..3),
        ("nan", "unknown-name", 0..3),
        ("atan2(y,x)", "unknown-name", 0..5),
        ("log2x", "ambiguous", 0..5),
        ("sin 2π(x+1)", "ambiguous", 0..7),
        (r"\sqrt[3]{x}", "ambiguous", 1..9),
        ("ln^-1(x)", "ambiguous", 0..5),
        ("sin(x,y)", "one-argument", 0..8),
        ("max(x)", "two-arguments", 0..6),
        ("x+1/0", "no-value", 2..5),
        ("2+π", "no-variable", 0..3),
        ("x+y+z", "too-many-variables", 4..5),
        ("f(x,y,z)=x", "too-many-variables", 6..7),
        ("f(x)=x+y", "undeclared", 7..8),
        ("x2+3x", "subscript", 4..5),
        ("y=x+y", "equation", 4..5),
        ("x^2+y^2=1", "heading", 0..7),
        ("f(2)=x", "heading", 2..3),
    ] {
        let error = Formula::parse(text).expect_err(text);
        assert_eq!((error.cause, error.place.clone()), (&*format!("formula-{cause}"), Some(place)), "{text}");
        assert_eq!(error.option, "formula");
        assert!(include_str!("../../../www/words/en/refusals.ts").contains(&format!("\"{}\"", error.cause)));
    }
}

#[test]
fn length_and_nesting_have_limits() {
    let cause = |text: String| Formula::parse(&text).err().map(|error| error.cause);
    for (open, close) in [("(", ")"), ("-", ""), ("x^", ""), ("sin ", ""), ("√", ""), ("|", "|")] {
        let nested = |depth| open.repeat(depth) + "x" + &close.repeat(depth);
        assert_eq!(cause(nested(MAX_NESTING)), None, "{open}");
        assert_eq!(cause(nested(MAX_NESTING + 1)), Some("formula-too-deep"), "{open}");
    }
    assert_eq!(cause("θ".repeat(MAX_LENGTH)), None);
    assert_eq!(cause("θ".repeat(MAX_LENGTH + 1)), Some("formula-too-long"));
}
