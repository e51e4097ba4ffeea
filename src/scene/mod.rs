//! All that a figure shows, worked out but not yet drawn: the run, the runs beside it, and why it ended as it did.

mod cause;
mod coordinates;
mod fix;
mod frame;
mod maps;
mod plane;
mod race;
mod rates;
mod replay;
mod sweep;

use std::rc::Rc;

pub(crate) use self::{
    cause::{Cause, Explanation},
    coordinates::line_through,
    fix::fix,
    frame::{Frame, Framing},
    maps::Maps,
    plane::Plane,
    race::race,
    rates::{rate_span, slider_rates},
    replay::{Replay, Update},
    sweep::{Sweep, Trial},
};
use crate::{
    Error, Fault, Options, Run,
    options::{AtStep, Control, Range, View},
    problem::{Loss, Problem},
    span::Span,
    work::{self, Progress},
};

/// A run, with everything else that its figure shows.
#[derive(Clone)]
pub struct Scene {
    pub(crate) options: Options,
    /// The reader's run, and then those that `compare` adds.
    pub(crate) runs: Vec<Rc<Run>>,
    /// Each run's colour, as its number in the theme.
    pub(crate) colours: Vec<usize>,
    /// Each run's name, if the options give it one.
    pub(crate) labels: Vec<Option<String>>,
    /// Where lower ground is looked for, in working coordinates. For a curve, only the first span counts.
    pub(crate) range: [Span; 2],
    pub(crate) frame: Frame,
    /// What kept the reader's run from the best outcome, if anything did.
    pub(crate) explanation: Option<Explanation>,
    /// What the scatter shows while its points are edited. Otherwise it frames the data.
    pub(crate) scatter: Option<[Span; 2]>,
}

impl Scene {
    /// Works out the scene that the options describe.
    pub fn new(options: &Options) -> Result<Self, Error> {
        options.check_all_are_used()?;
        work::finish(async |progress| Self::after(options, &[], progress).await)
    }

    /// The reader's run.
    pub fn run(&self) -> &Run {
        &self.runs[0]
    }

    /// Works out a scene, and shares what it can with `earlier` runs. Options that have no effect are passed over.
    pub(crate) async fn after(options: &Options, earlier: &[Rc<Run>], progress: &Progress) -> Result<Self, Error> {
        let count = 1 + options.figure.compare.len();
        let mut runs = vec![run_after(options, earlier, &progress.part(0, count)).await?];
        let known = [&runs[..], earlier].concat();
        let (mut colours, mut labels) = (vec![0], vec![options.figure.label.clone()]);
        for overrides in &options.figure.compare {
            let inner = |error: Error| Error { option: format!("compare.{}", error.option), ..error };
            let mut other = options.for_compared(overrides).map_err(inner)?;
            if other.function != options.function {
                return Err(Error::new("compare", Fault::DifferentObjective, &[]));
            }
            colours.push(other.figure.colour.unwrap_or(runs.len()));
            labels.push(other.figure.label.clone());
            other.method.restarts = 0;
            other.method.theta.get_or_insert_with(|| runs[0].problem.start.clone());
            runs.push(run_after(&other, &known, &progress.part(runs.len(), count)).await.map_err(inner)?);
        }

        let (problem, finishing) = (&runs[0].problem, &progress.between(1.0, 1.0));
        let range = match (problem.loss.tuned(finishing).await.and_then(|it| it.frame.as_ref()), &options.method.range)
        {
            (Some(frame), None | Some(Range::Fit)) => problem.pair.map(|component| frame[component]),
            _ => problem.map_range(),
        };
        let explanation = Explanation::of(&runs[0], range, finishing).await;
        let frame = Frame { spans: range, framing: Framing::Usual, has_given_heights: false };
        let mut scene =
            Self { options: options.clone(), runs, colours, labels, range, frame, explanation, scatter: None };
        scene.frame = scene.choose_frame();
        Ok(scene)
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.runs[0].problem
    }

    pub(crate) fn loss(&self) -> &Loss {
        &self.problem().loss
    }

    /// Whether the landscape is a curve, and not a map.
    pub(crate) fn is_curve(&self) -> bool {
        self.loss().dimension() == 1
    }

    pub(crate) fn shown_runs(&self) -> &[Rc<Run>] {
        if self.options.figure.at_step == Some(AtStep::None) { &[] } else { &self.runs }
    }

    /// The step that the options ask for, which may lie past the end.
    pub(crate) fn step(&self) -> usize {
        if let Some(AtStep::Step(step)) = self.options.figure.at_step { step } else { usize::MAX }
    }

    /// The views that are asked for. One that this loss cannot have gives way to the landscape.
    pub(crate) fn views(&self) -> Vec<View> {
        let (figure, mut views) = (&self.options.figure, Vec::new());
        let is_full = figure.controls.as_ref().is_some_and(|controls| controls.contains(&Control::All));
        let usual: &[View] =
            if is_full { &[View::Landscape, View::Fit, View::Loss, View::Maths] } else { &[View::Landscape] };
        for &view in figure.views.as_deref().unwrap_or(usual) {
            let applies = match view {
                View::Data | View::Fit => self.loss().regression().is_some(),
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
    pub(crate) fn has_backdrops_of(&self, other: &Self) -> bool {
        let [this, that] = [self, other].map(|scene| {
            let Problem { loss, restarts, pair, .. } = scene.problem();
            let shared = (Rc::as_ptr(loss), restarts.as_ref().map(Rc::as_ptr));
            (shared, *pair, scene.options.figure.arrows, scene.shown_runs().is_empty())
        });
        this == that
    }
}

async fn run_after(options: &Options, earlier: &[Rc<Run>], progress: &Progress) -> Result<Rc<Run>, Error> {
    // Restarts are many runs, so they are most of the work if there are any.
    let share = if options.method.restarts > 0 { 0.9 } else { 0.1 };
    let problems: Vec<&Problem> = earlier.iter().map(|run| &run.problem).collect();
    let problem = Problem::new(options, &problems, &progress.between(0.0, share)).await?;
    let Some(known) = earlier.iter().find(|it| it.problem.descends_like(&problem) && it.problem.start == problem.start)
    else {
        return Ok(Rc::new(problem.run(&progress.between(share, 1.0)).await));
    };
    let surroundings = |it: &Problem| (it.range.clone(), it.pair, it.restarts.as_ref().map(Rc::as_ptr));
    let is_same = surroundings(&known.problem) == surroundings(&problem);
    Ok(if is_same { known.clone() } else { Rc::new(Run { problem, ..Run::clone(known) }) })
}
