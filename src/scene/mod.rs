//! All that a figure shows, worked out but not yet drawn: the run, the runs beside it, and the maps under them.

mod cause;
mod coordinates;
mod plane;
mod race;
mod rates;
mod remedy;
mod surveys;

use std::rc::Rc;

pub use cause::Cause;
pub use plane::Plane;
pub use race::race;
pub use rates::{rate_span, slider_rates};
pub use remedy::remedy;
pub use surveys::Surveys;

use crate::{
    Descent, Error, Options, Problem, Run,
    objective::Objective,
    options::{AtStep, Control, Range, View},
    span::Span,
};

#[derive(Clone)]
pub struct Scene {
    pub options: Options,
    /// The reader's run, then those that `compare` adds.
    pub runs: Vec<Rc<Run>>,
    /// What the landscape shows, in working coordinates. For a curve only the first span counts.
    pub range: [Span; 2],
    /// What the scatter shows while its points are edited. Otherwise it frames the data.
    pub scatter: Option<[Span; 2]>,
    /// Whether to give up some detail, so that a slow device keeps up with a drag.
    pub is_rough: bool,
}

impl Scene {
    pub fn new(options: &Options) -> Result<Self, Error> {
        Self::after(options, &[])
    }

    /// As [`new`](Self::new), but shares what it can with `earlier` runs, so that a drag redoes only what it changes.
    pub fn after(options: &Options, earlier: &[Rc<Run>]) -> Result<Self, Error> {
        let mut runs = vec![run_after(options, earlier)?];
        let known = [&runs[..], earlier].concat();
        for overrides in &options.figure.compare {
            let inner = |mut error: Error| {
                error.option = format!("compare.{}", error.option);
                error
            };
            let mut other = options.with_link(overrides).map_err(inner)?;
            if other.objective != options.objective {
                return Err(Error::new("compare", "different-objective", &[]));
            }
            other.restarts = 0;
            other.theta.get_or_insert_with(|| runs[0].problem.start.clone());
            runs.push(run_after(&other, &known).map_err(inner)?);
        }
        let range = runs[0].problem.map_range();
        let mut scene = Self { options: options.clone(), runs, range, scatter: None, is_rough: false };
        if options.range == Some(Range::Fit) {
            scene.range = scene.fitted_range();
        }
        Ok(scene)
    }

    pub fn run(&self) -> &Run {
        &self.runs[0]
    }

    pub fn problem(&self) -> &Problem {
        &self.runs[0].problem
    }

    pub fn objective(&self) -> &Objective {
        &self.problem().objective
    }

    /// Whether the landscape is a curve, as against a map.
    pub fn is_curve(&self) -> bool {
        self.objective().dimension() == 1
    }

    pub fn shown_runs(&self) -> &[Rc<Run>] {
        if self.options.figure.at_step == AtStep::None { &[] } else { &self.runs }
    }

    /// The step that the options ask for, which may lie past the end.
    pub fn step(&self) -> usize {
        if let AtStep::Step(step) = self.options.figure.at_step { step } else { usize::MAX }
    }

    /// The views asked for. One that this objective cannot have gives way to the landscape.
    pub fn views(&self) -> Vec<View> {
        let (figure, mut views) = (&self.options.figure, Vec::new());
        let is_full = figure.controls.as_ref().is_some_and(|controls| controls.contains(&Control::All));
        let usual: &[View] =
            if is_full { &[View::Landscape, View::Fit, View::Loss, View::Maths] } else { &[View::Landscape] };
        for &view in figure.views.as_deref().unwrap_or(usual) {
            let applies = match view {
                View::Data | View::Fit => self.objective().regression().is_some(),
                View::Surface => !self.is_curve(),
                _ => true,
            };
            let view = if applies { view } else { View::Landscape };
            if !views.contains(&view) {
                views.push(view);
            }
        }
        views
    }

    /// Whether both scenes look the same beneath their runs, given the same axes.
    pub fn has_backdrops_of(&self, other: &Self) -> bool {
        let [this, that] = [self, other].map(|scene| {
            let Problem { objective, restarts, pair, .. } = scene.problem();
            let shared = (Rc::as_ptr(objective), restarts.as_ref().map(Rc::as_ptr));
            (shared, *pair, scene.options.figure.arrows, scene.shown_runs().is_empty())
        });
        this == that
    }
}

fn run_after(options: &Options, earlier: &[Rc<Run>]) -> Result<Rc<Run>, Error> {
    let problem = Problem::sharing(options, &earlier.iter().map(|run| &run.problem).collect::<Vec<_>>())?;
    let is_same = |other: &Problem| {
        other.descends_like(&problem)
            && (&other.start, &other.range, other.pair) == (&problem.start, &problem.range, problem.pair)
            && other.restarts.as_ref().map(Rc::as_ptr) == problem.restarts.as_ref().map(Rc::as_ptr)
    };
    let known = earlier.iter().find(|run| is_same(&run.problem)).cloned();
    Ok(known.unwrap_or_else(|| Rc::new(Descent::new(&problem).run())))
}
