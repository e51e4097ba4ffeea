//! How many steps each learning rate takes to converge from the reader's start.

use super::Drawing;
use crate::{
    Verdict,
    descent::Starts,
    number::{log10, significant},
    options::View,
    plot::{
        Figure,
        axis::{Axis, Scale, label},
        chart::Chart,
        geometry::{Pixel, Rect},
        painter::Painter,
        theme::{Role, Word, faded},
    },
    scene::rate_span,
    span::Span,
};

pub struct Sweep;

fn pixel(chart: &Chart, rate: f64, steps: f64) -> Pixel {
    chart.pixel([log10(rate), log10(steps.max(1.0))])
}

impl Drawing for Sweep {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let problem = figure.scene.problem();
        let steps = Span::new(0.0, log10(problem.method.max_steps.max(100) as f64)).padded(0.06);
        Chart::new(outer, Axis::new(rate_span(problem), Scale::Log), Axis::new(steps, Scale::Log))
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let (chart, theme) = (painter.chart, figure.theme);
        painter.axes(["η", theme.word(Word::Steps)], true);
        let Some(tally) = figure.surveys.tally(View::Sweep) else {
            return painter.footnote(figure.theme.word(Word::Working), None);
        };
        let Starts::Rates(rates) = &tally.starts else { return };
        let point = |index: usize| pixel(&chart, rates[index], f64::from(tally.steps[index]));

        let (failure, mut first) = (faded(painter.colour(Role::Muted), 0.16), 0);
        for stretch in tally.labels.chunk_by(|a, b| (*a < 0) == (*b < 0)) {
            let edge = |index: usize| chart.area.left + chart.area.width() * index as f64 / rates.len() as f64;
            if stretch[0] < 0 {
                painter.block(Rect { left: edge(first), right: edge(first + stretch.len()), ..chart.area }, failure);
            }
            first += stretch.len();
        }
        if tally.labels.contains(&-1) {
            painter.footnote(theme.word(Word::NoMinimum), Some(faded(failure, 0.4)));
        }
        let points: Vec<_> =
            (0..rates.len()).map(|index| if tally.labels[index] >= 0 { point(index) } else { [f64::NAN; 2] }).collect();
        painter.line(&points, painter.colour(Role::Curve), 2.25);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        if let Some(run) = figure.scene.shown_runs().first() {
            let (area, colour) = (painter.chart.area, figure.theme.run(0));
            let [x, y] = pixel(&painter.chart, run.problem.eta, run.steps() as f64);
            painter.segment([[x, area.top], [x, area.bottom]], colour, 1.5);
            if run.verdict == Verdict::Converged {
                painter.bead([x, y], 4.5, colour);
            }
        }
        landmarks(figure, painter);
    }
}

/// The edge of stability and the best rate. They go on top, so that the reader's own rate never strikes them out.
fn landmarks(figure: &Figure, painter: &mut Painter) {
    let (chart, theme, ink) = (painter.chart, figure.theme, painter.colour(Role::Text));
    let Some(tally) = figure.surveys.tally(View::Sweep) else { return };
    let Starts::Rates(rates) = &tally.starts else { return };
    let converges = |index: &usize| tally.labels[*index] >= 0;
    let last_to_converge = (0..rates.len()).rfind(converges).filter(|&index| index + 1 < rates.len());
    if let Some(edge) = figure.scene.problem().stable_below().or(last_to_converge.map(|index| rates[index])) {
        let [x, _] = pixel(&chart, edge, 1.0);
        painter.dashed([[x, chart.area.top], [x, chart.area.bottom]], ink, 1.25);
        let text = format!("{} {}", theme.word(Word::Edge), label(significant(edge, 3)));
        painter.tag(&text, [x, chart.area.top], ink);
    }
    if let Some(best) = (0..rates.len()).filter(converges).min_by_key(|&index| tally.steps[index]) {
        let [x, y] = pixel(&chart, rates[best], f64::from(tally.steps[best]));
        painter.bead([x, y], 4.0, ink);
        painter.tag(&format!("{} {}", theme.word(Word::Best), label(rates[best])), [x, y + 17.0], ink);
    }
}
