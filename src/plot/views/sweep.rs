//! How many steps each learning rate takes to converge from the reader's start.

use super::Drawing;
use crate::{
    number::significant,
    options::View,
    plot::{
        Figure,
        axis::{Axis, Scale, label},
        chart::Chart,
        geometry::{Pixel, Rect},
        painter::Painter,
        reading::Reading,
        theme::{Role, Word, faded},
    },
    scene::{Trial, rate_span},
    span::Span,
};

pub struct Sweep;

fn pixel(chart: &Chart, rate: f64, steps: f64) -> Pixel {
    chart.pixel([libm::log10(rate), libm::log10(steps.max(1.0))])
}

impl Drawing for Sweep {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let problem = figure.scene.problem();
        let steps = Span::new(0.0, libm::log10(problem.settings.max_steps.max(100) as f64)).padded(0.06);
        Chart::new(outer, Axis::new(rate_span(problem), Scale::Log), Axis::new(steps, Scale::Log))
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let (chart, theme) = (painter.chart, figure.theme);
        painter.axes(["η", theme.word(Word::Steps)], true);
        let Some(sweep) = figure.maps.sweep() else {
            return painter.footnote(figure.theme.word(Word::Working), None);
        };
        let (trials, failure, mut first) = (&sweep.trials, faded(painter.colour(Role::Muted), 0.16), 0);
        for stretch in trials.chunk_by(|a, b| a.verdict.is_success() == b.verdict.is_success()) {
            let edge = |index: usize| chart.area.left + chart.area.width() * index as f64 / trials.len() as f64;
            if !stretch[0].verdict.is_success() {
                painter.block(Rect { left: edge(first), right: edge(first + stretch.len()), ..chart.area }, failure);
            }
            first += stretch.len();
        }
        if trials.iter().any(|trial| !trial.verdict.is_success()) {
            painter.footnote(theme.word(super::failure_word(figure.scene)), Some(faded(failure, 0.4)));
        }
        let point = |trial: &Trial| trial.verdict.is_success().then(|| pixel(&chart, trial.eta, trial.steps as f64));
        let points: Vec<_> = trials.iter().map(|trial| point(trial).unwrap_or([f64::NAN; 2])).collect();
        painter.line(&points, painter.colour(Role::Curve), 2.25);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        if let Some(run) = figure.scene.shown_runs().first() {
            let (area, colour) = (painter.chart.area, figure.theme.run(0));
            let [x, y] = pixel(&painter.chart, run.problem.settings.eta, run.steps() as f64);
            painter.segment([[x, area.top], [x, area.bottom]], colour, 1.5);
            if run.verdict.is_success() {
                painter.bead([x, y], 4.5, colour);
            }
        }
        landmarks(figure, painter);
    }

    /// Its points are whole runs, and not places on the landscape.
    fn read(&self, _: &Figure, _: View, _: &Chart, _: Pixel) -> Option<Reading> {
        None
    }

    fn locate(&self, _: &Figure, _: &Chart, _: &Reading) -> Option<Pixel> {
        None
    }
}

/// The edge of stability and the best rate. They go on top, so that the reader's own rate never strikes them out.
fn landmarks(figure: &Figure, painter: &mut Painter) {
    let (chart, theme, ink) = (painter.chart, figure.theme, painter.colour(Role::Text));
    let Some(sweep) = figure.maps.sweep() else { return };
    if let Some(edge) = sweep.edge {
        let [x, _] = pixel(&chart, edge, 1.0);
        painter.dashed([[x, chart.area.top], [x, chart.area.bottom]], ink, 1.25);
        let text = format!("{} {}", theme.word(Word::Edge), label(significant(edge, 3)));
        painter.caption(&text, [x, chart.area.top], ink);
    }
    if let Some(best) = sweep.best() {
        let [x, y] = pixel(&chart, best.eta, best.steps as f64);
        painter.bead([x, y], 4.0, ink);
        painter.label(&format!("{} {}", theme.word(Word::Best), label(best.eta)), &[[x, y]], ink);
    }
}
