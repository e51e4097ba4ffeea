//! The runs that tutorials print, against NumPy's numbers.

mod common;

use common::{assert_close, exact, options, run};
use descent::{Verdict, random::Random};

#[test]
fn the_quadratic_matches_to_the_last_bit() {
    for (query, steps, theta) in [
        ("theta=0.5", 44, 2.499891109642585),
        ("", 45, 2.499891109642585),
        ("eta=0.01", 423, 2.4995140741236224),
        ("eta=0.001", 3681, 2.4984243400819484),
        ("eta=0.8", 21, 2.500054842376601),
        ("eta=0.999", 3681, 2.5015756599180516),
        ("theta=1e6", 102, 2.5001303699765596),
    ] {
        let run = run(query);
        assert_eq!((run.verdict, run.steps(), run.end.theta[0]), (Verdict::Converged, steps, theta), "{query}");
    }
}

#[test]
fn one_step_gives_the_next_point() {
    let point = descent::step(&options("theta=0.5")).unwrap();
    assert_close(&[point.theta[0], point.loss, point.gradient[0]], &[0.9, 1.56, -3.2], 1e-15);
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
        assert_close(&[run.problem.objective.eta_limit().unwrap()], &[limit], 1e-12);
    }
    assert_eq!(run("").problem.objective.eta_limit(), Some(1.0));
}

#[test]
fn noisy_100_is_numpy_s_stream() {
    assert_eq!(2.0 * Random::new(666).uniform(), 1.4008742437156694);
    let objective = run("data=noisy-100&max-steps=0").problem.objective;
    let columns = objective.regression().unwrap().columns();
    assert_close(&[columns[0][0], columns[1][0]], &[1.4008742437156694, 8.914126880705862], 1e-15);
    assert_close(exact(&run("points=7&noise=0&data-seed=1")), &[4.0, 3.0], 1e-12);
}
