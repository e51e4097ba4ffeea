//! The loss against the step.
//!
//! The plain chart shows J itself. J may be negative and levels off above zero, so a log scale shows its height above
//! the minimum, J − J*. There, steady convergence is a straight line. Where no minimum is known, J itself is shown.

use super::{Drawing, runs};
use crate::{
    Run, Scene, Verdict,
    options::{Spacing, View},
    plot::{
        Figure,
        axis::{Axis, Scale},
        chart::Chart,
        geometry::{Pixel, Rect, distance},
        painter::Painter,
        reading::Reading,
        theme::{Word, faded},
        trail::Trail,
    },
    span::Span,
};

pub struct LossCurve;

/// What the vertical axis measures.
#[derive(Clone, Copy)]
enum Height {
    AboveMinimum(f64),
    Logarithm,
    Plain,
}

impl Height {
    fn of(scene: &Scene) -> Self {
        if scene.options.figure.loss_axis == Spacing::Linear {
            return Self::Plain;
        }
        if let Some(least) = scene.loss().least() {
            return Self::AboveMinimum(least);
        }
        let lowest = Span::of(losses(scene)).low;
        let reached = Span::of(scene.runs.iter().filter_map(|run| Some(run.minimum.as_ref()?.loss))).low;
        if reached <= lowest + 1e-12 * lowest.abs() {
            Self::AboveMinimum(reached)
        } else if lowest > 0.0 {
            Self::Logarithm
        } else {
            Self::Plain
        }
    }

    /// The heights that the scene's runs cover.
    fn span(self, scene: &Scene) -> Span {
        let Span { low, high } = Span::of(losses(scene).filter(|&loss| self.is_measurable(loss)));
        Span::new(self.measure(low), self.measure(high))
    }

    /// A loss within rounding of the minimum has no logarithm worth showing.
    fn is_measurable(self, loss: f64) -> bool {
        !matches!(self, Self::AboveMinimum(least) if loss - least <= 4.0 * f64::EPSILON * least.abs())
    }

    fn measure(self, loss: f64) -> f64 {
        match self {
            _ if !self.is_measurable(loss) => f64::NEG_INFINITY,
            Self::AboveMinimum(least) => libm::log10(loss - least),
            Self::Logarithm => libm::log10(loss),
            Self::Plain => loss,
        }
    }
}

impl Drawing for LossCurve {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let (steps, y) = match Height::of(figure.scene) {
            Height::Plain => {
                let (steps, span) = plain_extent(figure.scene);
                (steps, Axis::linear(span.padded(0.05)))
            }
            height => {
                let (steps, span) = (figure.scene.runs.iter().map(|run| run.steps()), height.span(figure.scene));
                (steps.fold(1, usize::max), Axis::new(span.include(span.high - 1.0).padded(0.05), Scale::Log))
            }
        };
        Chart::new(outer, Axis::new(Span::new(0.0, steps as f64), Scale::Count), y)
    }

    fn backdrop(&self, _: &Figure, _: &mut Painter) {}

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let (chart, height) = (painter.chart, Height::of(figure.scene));
        let title = if let Height::AboveMinimum(_) = height { "J − min J" } else { "J" };
        painter.axes([figure.theme.word(Word::Step), title], true);
        let mut wholes = Vec::new();
        for (index, run) in figure.scene.shown_runs().iter().enumerate().rev() {
            let (last, colour) = (figure.step.min(run.steps()), figure.colour_of(index));
            let pixel = |step: usize| chart.pixel([step as f64, height.measure(run.history.loss[step])]);
            let line_to = |last: usize| {
                let points: Vec<_> = extremes(run, last, chart.grain()[0]).into_iter().map(pixel).collect();
                Trail::through(&points, chart.area).strokes
            };
            let whole = line_to(run.steps());
            let so_far = (last < run.steps()).then(|| line_to(last));
            if so_far.is_some() {
                whole.iter().for_each(|stroke| painter.stroke(stroke, faded(colour, 0.22), 1.5));
            }
            so_far.as_ref().unwrap_or(&whole).iter().for_each(|stroke| painter.stroke(stroke, colour, 1.75));
            let (now, drawn) = (pixel(last), so_far.as_ref().unwrap_or(&whole));
            if chart.area.inset(-1.0).contains(now) {
                painter.bead(now, 4.0, colour);
            } else if let Some(&exit) = drawn.last().and_then(|stroke| stroke.last()) {
                painter.arrowhead(exit, [0.0, (exit[1] - chart.area.centre()[1]).signum()], 10.0, colour);
            }
            wholes.push(whole);
        }
        runs::name(figure, painter, wholes.iter().rev().map(Vec::as_slice));
    }

    /// The pointer means the step above or below it, in the run that is nearest there.
    fn read(&self, figure: &Figure, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
        let step = chart.place(pointer)[0].round() as usize;
        let readings = (0..figure.scene.shown_runs().len()).filter_map(|run| figure.read_step(view, run, step));
        let gap =
            |reading: &Reading| self.locate(figure, chart, reading).map_or(f64::INFINITY, |at| distance(at, pointer));
        readings.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    fn locate(&self, figure: &Figure, chart: &Chart, reading: &Reading) -> Option<Pixel> {
        let [_, step] = reading.step?;
        Some(chart.area.nearest_to(chart.pixel([step as f64, Height::of(figure.scene).measure(reading.loss)])))
    }
}

/// The steps and the losses on a plain chart. A run that diverges would flatten all else, and even its own first
/// steps, so it is followed only until it is plainly on its way out.
fn plain_extent(scene: &Scene) -> (usize, Span) {
    let diverges = |run: &Run| run.verdict == Verdict::Diverged;
    let steady = Span::of(scene.runs.iter().filter(|run| !diverges(run)).flat_map(|run| &run.history.loss).copied());
    let (mut steps, mut span) = (1, steady);
    for run in &scene.runs {
        let losses = &run.history.loss;
        let reach = losses[0].abs().max((losses[run.steps().min(1)] - losses[0]).abs());
        let limits = if steady.length() > 0.0 { steady.padded(1.0) } else { Span::around(losses[0], 20.0 * reach) };
        let limits = limits.include(losses[0]);
        let last = losses.iter().position(|&loss| !limits.contains(loss)).unwrap_or(run.steps());
        steps = steps.max(last);
        span = span.joined(Span::of(losses[..=last].iter().map(|loss| loss.max(limits.low).min(limits.high))));
    }
    (steps, span)
}

fn losses(scene: &Scene) -> impl Iterator<Item = f64> {
    scene.runs.iter().flat_map(|run| &run.history.loss).copied()
}

/// The steps up to `last` that shape the line: the highest and the lowest in each column of pixels.
fn extremes(run: &Run, last: usize, steps_per_pixel: f64) -> Vec<usize> {
    let (losses, width) = (&run.history.loss, steps_per_pixel.ceil() as usize);
    let mut steps = vec![0];
    for first in (0..=last).step_by(width) {
        let (mut lowest, mut highest) = (first, first);
        for step in first..=last.min(first + width - 1) {
            lowest = if losses[step] < losses[lowest] { step } else { lowest };
            highest = if losses[step] > losses[highest] { step } else { highest };
        }
        steps.extend([lowest.min(highest), lowest.max(highest)]);
    }
    steps.push(last);
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::scene;

    #[test]
    fn a_diverging_run_does_not_flatten_the_plain_chart() {
        let (steps, span) = plain_extent(&scene("compare=eta=1.02"));
        assert!(steps == 45 && span.contains(5.25) && span.high < 20.0, "{steps} {span:?}");
        let (steps, span) = plain_extent(&scene("eta=1.05"));
        assert!((5..50).contains(&steps) && span.high < 200.0, "{steps} {span:?}");
    }
}
