//! Verdicts on awkward landscapes and data. Most of the cases are in `cases.txt`.

use proptest::{prelude::*, test_runner::RngSeed};

use super::Verdict::{self, *};
use crate::{
    named::Named,
    number::list,
    random::Random,
    testing::{assert_close, exact, plane, run, table},
};

#[test]
fn every_verdict_on_a_formula_is_true() {
    let judge = |(setup, truths): (&str, &str)| {
        let parts: Vec<&str> = setup.split_whitespace().collect();
        let query = format!("formula={}&theta={}&eta={}&{}", parts[0], parts[1], parts[2], parts[3..].concat());
        let verdict = run(&query).verdict.name();
        truths.split(' ').all(|truth| truth != verdict).then(|| format!("{query} is {verdict}"))
    };
    let cases = include_str!("cases.txt").lines().filter_map(|line| line.split_once(" => "));
    assert_eq!(cases.filter_map(judge).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_verdict_on_data_is_true() {
    for (query, verdict) in [
        ("data=line-20&eta=0.014", Diverged),
        ("data=line-20&eta=0.01387&max-steps=20", Diverged),
        ("data=line-20&eta=0.01386&max-steps=2000", StepLimit),
        ("data=line-20&theta=50,100&max-steps=50", StepLimit),
        ("data=line-20&theta=5,2000&stop=loss-change&tolerance=0.1", Stalled),
        ("data=line-20&eta=1e-12&stop=loss-change", Stalled),
        ("data=line-20&tolerance=0", StepLimit),
        ("data=line-20&stop=loss-below&tolerance=1", StepLimit),
        ("data=line-20&stop=loss-below&tolerance=1.02", Reached),
        ("data=line-20&optimizer=momentum&eta=0.02", Converged),
        ("data=line-20&optimizer=nesterov", Diverged),
        ("data=noisy-100&theta=1e100,-1e100&eta=0.3", Converged),
        ("data=flats-60&eta=1", Oscillating),
        ("data=noisy-100&batch=1&eta=0.1&noise=5", Oscillating),
        ("data=noisy-100&batch=1&eta=1e-5", StepLimit),
        ("data=noisy-100&batch=1&eta=0.1&max-steps=4", StepLimit),
        ("data=noisy-100&batch=1&eta=1", Diverged),
        ("data=noisy-100&batch=1&eta=1&max-steps=30", Diverged),
        ("data=noisy-100&batch=2&eta=0.6&max-steps=100", Diverged),
        ("data=noisy-100&batch=1&eta=0.1&noise=0", Converged),
        ("data=noisy-100&batch=1&eta=50&optimizer=adam", Oscillating),
        ("data=noisy-100&batch=2&eta=0.1&max-steps=300&schedule=cosine", StepLimit),
        ("data=noisy-100&batch=2&eta=0.1&schedule=cosine&noise=0.1", Converged),
    ] {
        assert_eq!(run(query).verdict, verdict, "{query}");
    }
}

#[test]
fn converged_means_within_a_hundredth_wherever_the_minimum_lies() {
    // This rule fires wherever the run starts.
    let verdict = |minimum: f64, start: f64| {
        run(&format!("formula=(x-({minimum}))^2&theta={start}&eta=0.1&stop=gradient&tolerance=1e9")).verdict
    };
    for minimum in [1e9, 1e6, -2.5, 0.1, 0.011, 0.0] {
        for side in [-1.0, 1.0] {
            assert_eq!(verdict(minimum, minimum + side * 0.0099), Converged, "{minimum}");
            assert_eq!(verdict(minimum, minimum + side * 0.0101), Stalled, "{minimum}");
        }
    }
}

#[test]
fn a_table_whose_y_is_a_timestamp_gets_the_best_fit() {
    let run = run(&table([0.0, 11.0, 19.0, 31.0, 40.0].iter().zip(1..).map(|(y, x)| vec![f64::from(x), 1.7e9 + y])));
    assert_eq!(run.verdict, Converged);
    assert_close(&[run.end.theta[1], run.end.loss], &[10.0, 0.56], 0.01);
}

#[test]
fn quiet_mini_batches_converge_by_default_in_any_units() {
    for units in [[1.0; 3], [1e-9, 1e9, 1e-20], [1e3, 1.0, 1e30]] {
        for method in ["batch=1", "batch=16", "batch=4&optimizer=momentum"] {
            let run = run(&format!("{}&{method}", plane(units, 0.02)));
            assert_eq!(run.verdict, Converged, "{method}");
            assert_close(&run.end.theta, exact(&run), 0.01);
        }
    }
}

#[test]
fn the_seed_rarely_decides_a_mini_batch_verdict() {
    for (scene, usual) in [
        ("data=flats-60&batch=1", Oscillating),
        ("data=flats-60&batch=4", Oscillating),
        ("data=flats-60&batch=1&optimizer=adam", Oscillating),
        ("data=noisy-100&batch=2&eta=0.1&max-steps=300", Oscillating),
        ("data=noisy-100&batch=8&noise=0.05", Converged),
        ("data=noisy-100&batch=1&max-steps=60", StepLimit),
    ] {
        let verdicts: Vec<Verdict> = (1440..1480).map(|seed| run(&format!("{scene}&seed={seed}")).verdict).collect();
        assert!(verdicts.iter().filter(|&&verdict| verdict != usual).count() <= 2, "{scene}: {verdicts:?}");
        assert!(!verdicts.contains(&Diverged), "{scene}");
    }
}

/// Each has the bottom of a valley, or some other trouble, near the origin. X and Y stand for the moved variables.
const LANDSCAPES: [&str; 12] = [
    "X^2",
    "3X^2+0Y",
    "X^4",
    "X^4-2X^2+0.5X",
    "|X|",
    "ln(cosh(X))",
    "1-exp(-X^2)",
    "X^3",
    "X^2+10Y^2",
    "X^2-Y^2+Y^4/4",
    "(X+Y)^2",
    "|X|+|Y|",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn moving_a_formula_and_its_start_changes_no_verdict(
        landscape in prop::sample::select(&LANDSCAPES[..]),
        start in prop::array::uniform2(prop_oneof![4 => -2.0..2.0, 1 => -0.02..0.02]),
        eta in prop_oneof![4 => (-3.0..0.2).prop_map(libm::exp10), 1 => Just(1.0)],
        optimizer in prop::sample::select(&["gd", "gd", "momentum", "adagrad"][..]),
        shift in prop::array::uniform3(prop::sample::select(&[0.0, 3.0, -100.0, 2020.0][..])),
    ) {
        // AdaGrad closes in on a kink so erratically that the last bit decides whether it lands exactly on it.
        prop_assume!(optimizer != "adagrad" || !landscape.contains('|'));
        let verdict = |[x, y, loss]: [f64; 3]| {
            let formula = landscape.replace('X', &format!("(x-({x}))")).replace('Y', &format!("(y-({y}))"));
            let theta = list(&[start[0] + x, start[1] + y][..1 + usize::from(landscape.contains('Y'))]);
            run(&format!("formula={formula}+({loss})&theta={theta}&eta={eta}&optimizer={optimizer}&max-steps=2000")).verdict
        };
        prop_assert_eq!(verdict(shift), verdict([0.0; 3]));
    }

    #[test]
    fn moving_a_table_s_y_and_its_start_changes_no_verdict(
        seed: u32,
        eta in (-3.0..0.1).prop_map(libm::exp10),
        max_steps in prop::sample::select(&[30, 300, 3000][..]),
        shift in prop::sample::select(&[50.0, -1e4, 1.7e9][..]),
    ) {
        let verdict = |shift: f64| {
            let mut random = Random::new(seed);
            let row = |_| {
                let (a, b) = (random.normal(), random.normal());
                vec![a, a + b, shift + 10.0 * (1.0 + a - b + random.normal())]
            };
            run(&format!("{}&theta={shift},0,0&eta={eta}&max-steps={max_steps}", table((0..12).map(row)))).verdict
        };
        prop_assert_eq!(verdict(shift), verdict(0.0));
    }
}
