use super::{close, formula};

/// A function's name, its reference, and the error allowed in units of `f64::EPSILON`.
type Case = (&'static str, fn(f64) -> f64, f64);

const FUNCTIONS: [Case; 14] = [
    ("exp", libm::exp, 1.0),
    ("ln", libm::log, 1.0),
    ("log2", libm::log2, 2.0),
    ("log10", libm::log10, 2.0),
    ("sin", libm::sin, 2.0),
    ("cos", libm::cos, 2.0),
    ("tan", libm::tan, 3.0),
    ("asin", libm::asin, 3.0),
    ("acos", libm::acos, 3.0),
    ("atan", libm::atan, 0.0),
    ("sinh", libm::sinh, 3.0),
    ("cosh", libm::cosh, 3.0),
    ("tanh", libm::tanh, 3.0),
    ("sqrt", libm::sqrt, 0.0),
];

#[test]
fn functions_agree_with_libm_at_every_scale() {
    let scales = (-1000..1000).map(|step| libm::exp(f64::from(step) * 0.705));
    let ordinary = (0..20_000).flat_map(|step| [1e-4, 0.0353].map(|size| f64::from(step) * size));
    let quarter_turns = (0..2000).map(|step| f64::from(step * 317) * std::f64::consts::FRAC_PI_2);
    let edges = [709.7, 746.0, f64::MIN_POSITIVE, f64::MAX, f64::INFINITY, f64::NAN];
    let points: Vec<f64> = scales.chain(ordinary).chain(quarter_turns).chain(edges).flat_map(|x| [x, -x]).collect();
    for (name, reference, allowed) in FUNCTIONS {
        let function = formula(&format!("{name}(x)"));
        for &x in &points {
            let (got, want) = (function.at([x, 0.0]).0, reference(x));
            assert!(close(got, want, allowed * f64::EPSILON), "{name}({x:e}) = {got:e}, not {want:e}");
        }
    }
}

#[test]
fn subnormal_numbers_are_kept() {
    assert_eq!(formula("exp x").at([-745.0, 0.0]).0, 5e-324);
    assert_eq!(formula("ln x").at([5e-324, 0.0]).0, libm::log(5e-324));
}

#[test]
fn powers_are_close_and_whole_ones_exact() {
    let power = formula("x^y");
    for x in [0.0, 1e-9, 0.3, 1.0, 2.0, 77.7, -2.0, f64::INFINITY] {
        for y in [-3.0, -0.4, 0.0, 0.5, 2.5, 3.0, 20.1] {
            assert!(close(power.at([x, y]).0, libm::pow(x, y), 1e-13), "{x}^{y}");
        }
    }
    assert_eq!(power.at([2.0, 9.0]).0, 512.0);
    assert_eq!(formula("10^-3 x").at([1.0, 0.0]).0, 0.001);
}
