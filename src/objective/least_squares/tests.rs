//! The exact fit on hard data, and descent to it with no settings touched.

use crate::{
    Verdict,
    named::Named,
    random::Random,
    testing::{assert_close, exact, optimizers, options, plane, run, table},
};

#[test]
fn a_fifth_degree_polynomial_keeps_eight_digits() {
    // As in NIST's Wampler problems, where sums of squares lose all but a few.
    let row = |x: i32| {
        let powers: Vec<f64> = (1..=5).map(|power| f64::from(x.pow(power))).collect();
        [&powers[..], &[1.0 + powers.iter().sum::<f64>()]].concat()
    };
    assert_close(exact(&run(&table((0..=20).map(row)))), &[1.0; 6], 1e-8);
}

#[test]
fn a_column_far_from_zero_keeps_its_digits() {
    // The residuals are orthogonal to both columns, so the answer is known.
    let row = |i: i32| vec![1e9 + f64::from(i), 7.0 + 0.5 * f64::from(i) + [1.0, -1.0, -1.0, 1.0][i as usize % 4]];
    let run = run(&table((0..1000).map(row)));
    assert_close(exact(&run), &[7.0 - 5e8, 0.5], 1e-12);
    assert_close(&[run.end.loss], &[1.0], 1e-9);
}

#[test]
fn the_defaults_converge_in_any_units() {
    let reference = exact(&run(&plane([1.0; 3], 0.5))).to_vec();
    for [a, b, y] in [[1.0; 3], [1e-9, 1e9, 1.0], [1e40, 1e-3, 1e-40], [1e-60, 1e-60, 1e60], [-5.0, 1e3, -1e6]] {
        let run = run(&plane([a, b, y], 0.5));
        assert_eq!(run.verdict, Verdict::Converged);
        assert_close(&run.end.theta, &[reference[0] * y, reference[1] * y / a, reference[2] * y / b], 1e-6);
    }
}

#[test]
fn every_optimizer_s_default_rate_suits_the_table() {
    for optimizer in optimizers() {
        for units in [[1.0; 3], [1e-4, 1e5, 1e9]] {
            let run = run(&format!("{}&optimizer={optimizer}", plane(units, 0.5)));
            assert_close(&run.end.theta, exact(&run), 0.01);
            // RMSProp's steps never shrink, so it circles the answer and the rule need not fire.
            assert!(run.verdict == Verdict::Converged || optimizer == "rmsprop", "{optimizer}");
        }
    }
}

#[test]
fn nearly_repeated_features_do_not_upset_the_default_rate() {
    let mut random = Random::new(1);
    let data = table((0..50).map(|_| {
        let (a, gap) = (random.normal(), 0.1 * random.normal());
        vec![a, a + gap, 1.0 + 3.0 * a + gap]
    }));
    for optimizer in ["gd", "momentum", "nesterov"] {
        assert_close(&run(&format!("{data}&optimizer={optimizer}")).end.theta, &[1.0, 2.0, 1.0], 1e-4);
    }
}

#[test]
fn repeated_features_share_their_weight() {
    let run = run(&table([(1.0, 2.0), (2.0, 3.0), (4.0, 7.0), (5.0, 7.0)].map(|(x, y)| vec![x, 2.0 * x, y])));
    assert_eq!(run.verdict, Verdict::Converged);
    assert_close(exact(&run), &[0.55, 0.7, 0.35], 1e-12);
    assert_close(&[run.end.loss], &[0.2875], 1e-9);
}

#[test]
fn a_table_that_cannot_fix_a_line_is_refused_with_the_cause() {
    for (rows, cause) in [
        (vec![vec![3.0, 4.0], vec![3.0, 5.0], vec![3.0, 7.0]], "table-constant"),
        (vec![vec![3.0, 4.0]], "table-one-row"),
        (vec![vec![1.0, 5.0, 2.0, 4.0], vec![2.0, 3.0, 9.0, 1.0], vec![4.0, 1.0, 7.0, 3.0]], "table-few-rows"),
        (vec![vec![1e200, 1.0], vec![3e200, 2.0]], "extreme-numbers"),
    ] {
        assert_eq!(crate::run(&options(&table(rows))).err().map(|error| error.cause.name()), Some(cause));
    }
}

#[test]
fn coefficients_that_are_zero_converge() {
    for (ys, answer) in [
        ([5.0; 4], [5.0, 0.0]),
        ([0.0; 4], [0.0; 2]),
        ([6.0, 4.0, 4.0, 6.0], [5.0, 0.0]),
        ([2.0, 4.0, 6.0, 8.0], [0.0, 2.0]),
    ] {
        let run = run(&table((0..4).map(|i| vec![i as f64 + 1.0, ys[i]])));
        assert_eq!(run.verdict, Verdict::Converged, "{ys:?}");
        assert_close(&run.end.theta, &answer, 1e-6);
    }
}

#[test]
fn a_large_mean_does_not_excuse_a_wrong_slope() {
    let data = table((0..9).map(|x| vec![f64::from(x), 1e7 + f64::from(x)]));
    assert_eq!(run(&format!("{data}&theta=1e7,2&tolerance=1e-3")).verdict, Verdict::Stalled);
}

#[test]
fn scaling_changes_the_path_but_not_the_loss_or_gradient() {
    let at = |scale| run(&format!("{}&theta=1,-2,3&max-steps=0&scale={scale}", plane([10.0, 0.1, 1.0], 1.0))).end;
    let (standard, raw) = (at("standard"), at("none"));
    assert_close(&[standard.loss], &[raw.loss], 1e-12);
    assert_close(&standard.gradient, &raw.gradient, 1e-12);
}

#[test]
fn all_components_move_at_once_under_either_loss() {
    let data = table([1.0, 2.0, 3.0].map(|x| vec![x, 2.0 * x]));
    for (loss, theta) in [("half-mse", [0.4, 14.0 / 15.0]), ("mse", [0.8, 28.0 / 15.0])] {
        assert_close(&run(&format!("{data}&scale=none&eta=0.1&max-steps=1&loss={loss}")).end.theta, &theta, 1e-14);
    }
}

#[test]
fn the_built_in_data_sets_take_the_known_number_of_steps() {
    for (query, steps, theta) in [
        ("data=line-20", 4035, [0.5158328581734091, 0.9699216324486175]),
        ("data=line-20&stop=any-gradient", 2903, [0.5163806115515917, 0.9698814884589846]),
        ("data=line-20&loss=mse&eta=0.005", 4336, [0.5158111361794248, 0.9699232244196324]),
        ("data=line-20&eta=0.0138", 2923, [0.5158328070709839, 0.9699216361936613]),
        ("data=noisy-100", 1751, [4.021457858204859, 3.0070627743599476]),
    ] {
        let run = run(query);
        assert_eq!((run.verdict, run.steps()), (Verdict::Converged, steps), "{query}");
        assert_close(&run.end.theta, &theta, 1e-9);
    }
}

#[test]
fn the_exact_fit_and_the_stability_limit_come_with_the_run() {
    for (query, answer, limit) in [
        ("data=line-20", [0.5157894736842132, 0.969924812030075], 0.013862941255756621),
        ("data=noisy-100", [4.023696672103898, 3.0051744690631867], 0.46151746488678635),
    ] {
        let run = run(query);
        assert_close(exact(&run), &answer, 1e-12);
        assert_close(&[run.problem.eta_limit().unwrap()], &[limit], 1e-12);
    }
    assert_eq!(run("").problem.eta_limit(), Some(1.0));
}
