use super::{close, formula};

#[test]
fn the_bowl_is_computed_as_written() {
    let bowl = formula("(θ − 2.5)² − 1");
    for t in [0.1, -7.3, 2.5, 1e100] {
        assert_eq!(bowl.at([t, 0.0]), ((t - 2.5) * (t - 2.5) - 1.0, [2.0 * (t - 2.5), 0.0]));
    }
}

#[test]
fn awkward_points_have_the_right_slope() {
    for (text, x, loss, slope) in [
        ("x^0", 0.0, 1.0, 0.0),
        ("x^1", 0.0, 0.0, 1.0),
        ("x^2", 0.0, 0.0, 0.0),
        ("x^1.5", 0.0, 0.0, 0.0),
        ("x^3", -2.0, -8.0, 12.0),
        ("x^-2", -2.0, 0.25, 0.25),
        ("x^(6/2)", -2.0, -8.0, 12.0),
        ("x^101", -1.0, -1.0, 101.0),
        ("0^x", 2.0, 0.0, 0.0),
        ("x^x", 1.5, 1.8371173070873836, 2.5820042746129492),
        ("|x|", 0.0, 0.0, 0.0),
        ("relu(x)", 0.0, 0.0, 0.0),
        ("max(x, 0)", 0.0, 0.0, 0.5),
        ("max(sqrt(x), 1) + x", 0.0, 1.0, 1.0),
        ("min(1/x^2, 3)", 0.0, 3.0, 0.0),
        ("sqrt(max(x, 0))", -1.0, 0.0, 0.0),
        ("max(ln x, 1)", -1.0, f64::NAN, f64::NAN),
        ("min(1, ln x)", -1.0, f64::NAN, f64::NAN),
        ("tanh(x)", 300.0, 1.0, 4.0 * (-600f64).exp()),
        ("sigmoid(x)", 700.0, 1.0, (-700f64).exp()),
        ("1/(1+e^-x)", 700.0, 1.0, (-700f64).exp()),
        ("1/(1+e^-x)", -700.0, (-700f64).exp(), (-700f64).exp()),
        ("1/(1+e^-x)", -800.0, 0.0, 0.0),
        ("e^x/(e^x+1)", 100.0, 1.0, (-100f64).exp()),
        ("ln(1+e^x)", -700.0, 0.0, (-700f64).exp()),
        ("x/e^x", 500.0, 500.0 * (-500f64).exp(), -499.0 * (-500f64).exp()),
    ] {
        let (got, [got_slope, _]) = formula(text).at([x, 0.0]);
        assert!(close(got, loss, 1e-14) && close(got_slope, slope, 1e-14), "{text} at {x}: {got}, {got_slope}");
    }
}

#[test]
fn leaving_the_domain_is_told_from_overflow() {
    let outside = [
        ("x - ln x", -1.0),
        ("ln x", 0.0),
        ("sqrt x", 0.0),
        ("x^1.5", -1.0),
        ("x^-1.5", 0.0),
        ("1/(x-2)", 2.0),
        ("sin(x)/x", 0.0),
        ("asin x", 2.0),
        ("acos x", 1.0),
        ("(-2)^x", 2.0),
        ("ln(-x^2)", 1e200),
    ];
    let out_of_range = [
        ("x^4 - x^2", 1e200),
        ("1/x^2", 1e-200),
        ("ln(e^x)", -800.0),
        ("1/e^x", -800.0),
        ("ln(1 - sigmoid x)", 40.0),
        ("ln(1 - 1/(1+e^-x))", 40.0),
        ("sin(x^2)", 1e200),
        ("x^1.5", 1e300),
        ("sqrt(x^4 - x^2)", 1e200),
    ];
    for (cases, undefined) in [(&outside[..], true), (&out_of_range, false)] {
        for &(text, x) in cases {
            let (loss, [slope, _]) = formula(text).at([x, 0.0]);
            assert!(!(loss + slope).is_finite(), "{text}");
            assert_eq!(formula(text).is_undefined_at([x, 0.0]), undefined, "{text}");
        }
    }
    assert!(!formula("max(sqrt x, 1)").is_undefined_at([0.0; 2]));
}

#[test]
fn a_kink_elsewhere_does_not_flatten_the_hessian() {
    assert_eq!(formula("exp(x^2 + |y|)").hessian([0.0; 2])[0], 2.0);
    assert_eq!(formula("sqrt(max(x, 0))").hessian([-1.0, 0.0]), [0.0; 3]);
}

#[test]
fn only_quadratics_have_a_constant_hessian() {
    assert_eq!(formula("(x+2y)^2/2 + sin(1)").constant_hessian(), Some([1.0, 2.0, 4.0]));
    assert_eq!(formula("3x").constant_hessian(), Some([0.0; 3]));
    assert_eq!(formula("x x").constant_hessian(), Some([2.0, 0.0, 0.0]));
    for text in ["x^3", "x^2 y", "1/x", "|x|", "2^x", "x^1.5", "(x^2)^200"] {
        assert_eq!(formula(text).constant_hessian(), None, "{text}");
    }
}

#[test]
fn kinks_count_only_where_a_variable_reaches_them() {
    for (text, kinks) in [("|x|", true), ("2^x", false), ("tanh relu x", true), ("|-2|x^2 + e^2", false)] {
        assert_eq!(formula(text).has_kinks(), kinks, "{text}");
    }
}

#[test]
fn a_slope_that_underflows_or_cancels_is_not_level() {
    for (text, x, is_level) in [("max(1, e^x)", -5.0, true), ("e^-|x|", 800.0, false), ("sqrt(1+x^2) - x", 1e9, false)]
    {
        assert_eq!((formula(text).at([x, 0.0]).1[0], formula(text).is_truly_level(0, [x, 0.0])), (0.0, is_level));
    }
}
