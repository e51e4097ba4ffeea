//! One run of a problem, in θ's own units.

use super::Problem;
use crate::{
    Descent, Error, Fault, History, Options, Outcome, Point, Verdict,
    objective::Minimum,
    work::{self, Progress},
};

/// A finished run of some [`Options`].
#[derive(Clone)]
pub struct Run {
    pub(crate) problem: Problem,
    /// How it ended.
    pub verdict: Verdict,
    /// Every point that it visited.
    pub history: History,
    /// The last of those points.
    pub end: Point,
    /// The minimum that it converged to.
    pub minimum: Option<Minimum>,
}

/// Descends from the start to the end.
pub fn run(options: &Options) -> Result<Run, Error> {
    let problem = Problem::of(options)?;
    Ok(work::finish(async |progress| problem.run(progress).await))
}

/// The point after one update, whatever the stop rule says.
pub fn step(options: &Options) -> Result<Point, Error> {
    let problem = Problem::of(options)?;
    let mut descent = problem.descent();
    descent.update();
    if !descent.point.is_finite() {
        return Err(Error::new("eta", Fault::StepNotFinite, &[]));
    }
    Ok(problem.loss.point_in_own_units(descent.point))
}

impl Problem {
    /// The problem for a single call, which refuses options that would have no effect.
    pub fn of(options: &Options) -> Result<Self, Error> {
        options.check_all_are_used()?;
        work::finish(async |progress| Self::new(options, &[], progress).await)
    }

    pub async fn run(&self, progress: &Progress) -> Run {
        self.finish(self.descent(), progress).await
    }

    /// Takes one of this problem's descents to its end.
    pub async fn finish(&self, descent: Descent, progress: &Progress) -> Run {
        let Outcome { verdict, mut history, end, mut minimum } = Outcome::in_slices(descent, progress).await;
        self.loss.to_own_units(&mut history.theta);
        // The way to working coordinates and back could change the last digit of what the reader typed.
        history.theta[..self.start.len()].copy_from_slice(&self.start);
        minimum.iter_mut().for_each(|minimum| self.loss.to_own_units(&mut minimum.theta));
        let end = Point { theta: history.last().into(), ..self.loss.point_in_own_units(end) };
        Run { problem: self.clone(), verdict, history, end, minimum }
    }

    /// Where one of this problem's descents stands.
    pub fn point_of(&self, descent: &Descent) -> Point {
        let point = self.loss.point_in_own_units(descent.point().clone());
        if descent.history.steps() == 0 { Point { theta: self.start.clone(), ..point } } else { point }
    }
}

impl Run {
    /// The number of updates.
    pub fn steps(&self) -> usize {
        self.history.steps()
    }

    /// The point after `step` updates, or the last if there were fewer.
    pub fn point_at(&self, step: usize) -> Point {
        if step >= self.steps() {
            return self.end.clone();
        }
        let (loss, theta) = (&self.problem.loss, self.history.theta_at(step));
        let Point { gradient, .. } = loss.point_in_own_units(Point::at(&*loss.objective, &loss.to_working(theta)));
        Point { theta: theta.into(), loss: self.history.loss[step], gradient }
    }

    /// The minimum that it ended near, whether or not it settled there. Its θ is in working coordinates.
    pub(crate) fn minimum_near_the_end(&self) -> Option<Minimum> {
        let loss = &self.problem.loss;
        loss.objective.minimum_near(&loss.to_working(&self.end.theta))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, optimizers, options};

    #[test]
    fn stepping_gives_the_same_run() {
        for scene in
            ["objective=valley", "data=flats-60&batch=5&schedule=cosine", "eta=1.1&theta=1e150", "formula=ln(x)"]
        {
            for optimizer in optimizers() {
                let query = format!("{scene}&optimizer={optimizer}&max-steps=200");
                let whole = testing::run(&query);
                let mut descent = whole.problem.descent();
                for step in 1..=70 {
                    descent.step();
                    assert_eq!(whole.problem.point_of(&descent).theta, whole.history.theta_at(step), "{query}");
                }
                let rest = work::finish(async |progress| whole.problem.finish(descent, progress).await);
                assert_eq!(
                    (rest.verdict, rest.history, rest.end),
                    (whole.verdict, whole.history, whole.end),
                    "{query}"
                );
            }
        }
    }

    #[test]
    fn a_step_that_cannot_be_taken_is_refused() {
        let error = step(&options("eta=1e300")).unwrap_err();
        assert_eq!((error.option.as_str(), error.cause), ("eta", Fault::StepNotFinite));
    }
}
