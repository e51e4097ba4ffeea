//! The loss against the step.
//!
//! J may be negative and levels off above zero, so a log scale shows its height above the minimum, J − J*. There,
//! steady convergence is a straight line. Where no minimum is known, J itself is shown.

use super::Drawing;
use crate::{
    Run, Scene,
    plot::{
        Figure,
        axis::{Axis, Scale},
        chart::Chart,
        geometry::Rect,
        painter::Painter,
        theme::Word,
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
        let steps = figure.scene.runs.iter().map(|run| run.steps()).fold(1, usize::max);
        let height = Height::of(figure.scene);
        let y = match (height, height.span(figure.scene)) {
            (Height::Plain, span) => Axis::linear(span.padded(0.05)),
            (_, span) => Axis::new(span.include(span.high - 1.0).padded(0.05), Scale::Log),
        };
        Chart::new(outer, Axis::new(Span::new(0.0, steps as f64), Scale::Count), y)
    }

    fn backdrop(&self, _: &Figure, _: &mut Painter) {}

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let (chart, height) = (painter.chart, Height::of(figure.scene));
        let title = if let Height::AboveMinimum(_) = height { "J − min J" } else { "J" };
        painter.axes([figure.theme.word(Word::Step), title], true);
        for (index, run) in figure.scene.shown_runs().iter().enumerate().rev() {
            let last = figure.step.min(run.steps());
            let pixel = |step: usize| chart.pixel([step as f64, height.measure(run.history.loss[step])]);
            let colour = figure.colour_of(index);
            let points: Vec<_> = extremes(run, last, chart.grain()[0]).into_iter().map(pixel).collect();
            painter.line(&points, colour, 1.75);
            match pixel(last) {
                [x, y] if y > chart.area.bottom => painter.arrowhead([x, chart.area.bottom], [0.0, 1.0], 10.0, colour),
                now => painter.bead(now, 4.0, colour),
            }
        }
    }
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
