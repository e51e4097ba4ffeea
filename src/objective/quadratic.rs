//! The parabola that the demo opens on.

use super::{Bowl, Minimum, Objective};

/// J(θ) = (θ − 2.5)² − 1, whose minimum is at θ = 2.5.
#[derive(Clone, Copy, Debug)]
pub struct Quadratic;

impl Objective for Quadratic {
    fn dimension(&self) -> usize {
        1
    }

    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
        let offset = theta[0] - 2.5;
        gradient[0] = 2.0 * offset;
        offset * offset - 1.0
    }

    fn bowl(&self) -> Option<Bowl> {
        Some(Bowl { curvature: 2.0, least_loss: Some(-1.0) })
    }

    fn minimum_near(&self, theta: &[f64]) -> Option<Minimum> {
        let bottom = Minimum { curvature: Some(2.0), ..Minimum::new(vec![2.5], -1.0) };
        bottom.is_near(theta, self.evaluate(theta, &mut [0.0])).then_some(bottom)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Verdict,
        testing::{assert_close, options, run},
    };

    #[test]
    fn one_step_gives_the_next_point() {
        let point = crate::step(&options("theta=0.5")).unwrap();
        assert_close(&[point.theta[0], point.loss, point.gradient[0]], &[0.9, 1.56, -3.2], 1e-15);
    }

    #[test]
    fn its_runs_match_numpy_to_the_last_bit() {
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
    fn it_is_the_formula_that_the_page_shows_for_it() {
        let shown = crate::options::Landscape::Quadratic.preset().unwrap().formula;
        let typed = run(&format!("formula={shown}&theta=0&eta=0.1"));
        assert_eq!(typed.history, run("").history);
        assert_eq!(typed.problem.eta_limit(), run("").problem.eta_limit());
    }
}
