use super::close;
use crate::formula::Formula;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const SMOOTH: &[&str] = &[
    "(@+#)",
    "(@-#)",
    "(@*#)",
    "(@*#+@)",
    "(@/#)",
    "(-@)",
    "(@)^2",
    "(@)^3",
    "(@)^-2",
    "(@)^1.5",
    "(@)^(#)",
    "sqrt(@)",
    "exp(@)",
    "ln(@)",
    "log2(@)",
    "log10(@)",
    "sin(@)",
    "cos(@)",
    "tan(@)",
    "asin(@)",
    "acos(@)",
    "atan(@)",
    "sinh(@)",
    "cosh(@)",
    "tanh(@)",
    "sech(@)",
    "sigmoid(@)",
    "softplus(@)",
    "(#/(1+e^@))",
    "(e^@/(1+e^@))",
];
const KINKED: &[&str] = &["abs(@)", "sign(@)", "relu(@)", "min(@,#)", "max(@,#)"];

fn formulas(shapes: Vec<&'static str>) -> impl Strategy<Value = Formula> {
    let leaf = select(&["x", "y", "x", "y", "2", "0.3", "pi", "1"][..]).prop_map(String::from);
    let text = leaf.prop_recursive(4, 24, 2, move |part| {
        (select(shapes.clone()), part.clone(), part).prop_map(|(shape, a, b)| shape.replace('@', &a).replace('#', &b))
    });
    text.prop_filter_map("a constant", |text| Formula::parse(&format!("f(x, y) = {text}")).ok())
}

fn any_formula() -> impl Strategy<Value = Formula> {
    formulas([SMOOTH, KINKED].concat())
}

fn points() -> impl Strategy<Value = [f64; 2]> {
    [-2.0..2.0, -2.0..2.0]
}

/// Holds `exact` to a central difference, where two step sizes agree well enough for that to be trusted.
fn matches_difference(exact: f64, point: [f64; 2], axis: usize, function: impl Fn([f64; 2]) -> f64) -> bool {
    let [coarse, fine] = [1e-4, 1e-5].map(|step| {
        let (mut low, mut high) = (point, point);
        low[axis] -= step;
        high[axis] += step;
        (function(high) - function(low)) / (2.0 * step)
    });
    let allowed = 1e-5 * (1.0 + fine.abs() + function(point).abs());
    let trusted = (coarse - fine).abs() < allowed && allowed < 1.0;
    !trusted || (exact - fine).abs() < allowed
}

/// A NaN's sign and payload are the processor's choice.
fn bits(value: f64) -> Option<u64> {
    (!value.is_nan()).then(|| value.to_bits())
}

fn reread(python: &str) -> Result<Formula, crate::Error> {
    Formula::parse(&format!("f(theta[0], theta[1]) = {python}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn gradients_match_finite_differences(f in any_formula(), point in points(), axis in 0..2usize) {
        let slope = f.at(point).1[axis];
        prop_assert!(!slope.is_finite() || matches_difference(slope, point, axis, |p| f.at(p).0), "{}", f.python());
    }

    #[test]
    fn hessians_match_finite_differences(f in any_formula(), point in points(), i in 0..2usize, j in 0..2usize) {
        let entry = f.hessian(point)[i + j];
        let defined = (entry + f.at(point).0).is_finite();
        prop_assert!(!defined || matches_difference(entry, point, j, |p| f.at(p).1[i]), "{}", f.python());
    }

    #[test]
    fn a_printed_formula_reads_back(f in any_formula(), point in points()) {
        prop_assert!(close(reread(&f.python())?.at(point).0, f.at(point).0, 0.0) , "{}", f.python());
    }

    #[test]
    fn a_printed_derivative_reads_back(f in formulas(SMOOTH.to_vec()), point in points()) {
        // `np.where` is not part of the language, and neither is a constant.
        if let Ok(printed) = reread(&f.derivative_python(0)) {
            prop_assert!(close(printed.at(point).0, f.at(point).1[0], 0.0), "{}", f.python());
        } else {
            prop_assert!(f.derivative_python(0).contains("where") || !f.derivative_python(0).contains("theta")
                || f.at(point).1[0].is_nan(), "{}", f.python());
        }
    }

    #[test]
    fn the_tape_computes_what_the_graph_says(f in any_formula(), point in points()) {
        let (graph, roots) = &f.lowered;
        let mut values = point.to_vec();
        for node in &graph.nodes[2..] {
            values.push(node.constant.unwrap_or_else(|| node.op.value(values[node.a], values[node.b])));
        }
        let (loss, [x, y]) = f.at(point);
        prop_assert_eq!([loss, x, y].map(bits), [0, 1, 2].map(|root| bits(values[roots[root]])), "{}", f.python());
    }

    #[test]
    fn a_batch_equals_single_runs(
        f in any_formula(),
        starts in prop::collection::vec(prop_oneof![4 => points(), 1 => any::<[f64; 2]>(), 1 => Just([2.0, -3.0])], 1..40),
    ) {
        let (mut losses, mut gradients) = (vec![0.0; starts.len()], starts.clone());
        f.at_each(&starts, &mut losses, &mut gradients);
        for (run, &start) in starts.iter().enumerate() {
            let (value, [x, y]) = f.at(start);
            let batch = [losses[run], gradients[run][0], gradients[run][1]];
            prop_assert_eq!(batch.map(bits), [value, x, y].map(bits));
            prop_assert!(!f.is_undefined_at(start) || !(value + x + y).is_finite());
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(
        text in prop_oneof![
            1 => ".{0,12}",
            9 => r"(x|y|θ|e|2|0|sin|log|max|lambda |return |f\(|\\frac|[-+*/^|,.=:>_ ()\[\]{}²⁻ˣ₁√$;\\]){0,9}",
        ],
    ) {
        match Formula::parse(&text) {
            Ok(f) => prop_assert!(!f.mathml().is_empty() && !f.derivative_mathml(0).is_empty()),
            Err(error) => {
                let place = error.place.clone().unwrap();
                prop_assert!(place.start <= place.end && place.end <= text.chars().count());
            }
        }
    }
}
