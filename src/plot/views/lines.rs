//! The runs in a fit of one feature, where each θ is a line through the data.

use super::runs;
use crate::{
    Run,
    number::{between, significant},
    options::View,
    plot::{
        Figure,
        axis::label,
        chart::Chart,
        geometry::Pixel,
        painter::Painter,
        reading::{REACH, Reading},
        theme::{Role, Word, faded},
    },
    problem::Regression,
};

/// An earlier line is kept for the step at which the line had this share of its way still to go, with this opacity.
const EARLIER: [(f64, f64); 3] = [(0.72, 0.25), (0.45, 0.35), (0.2, 0.5)];

/// The ends of θ's line, at the sides of the chart.
pub fn line(chart: &Chart, theta: &[f64]) -> [Pixel; 2] {
    [chart.x.span.low, chart.x.span.high].map(|x| chart.pixel([x, theta[0] + theta[1] * x]))
}

pub fn draw(figure: &Figure, painter: &mut Painter, regression: &Regression) {
    let (chart, runs, ink) = (painter.chart, figure.scene.shown_runs(), painter.colour(Role::Text));
    let (own, colour) = (&runs[0], figure.colour_of(0));
    painter.segment(line(&chart, &own.problem.start), faded(colour, 0.45), 1.5);
    let earlier: Vec<_> =
        earlier_steps(own, regression).filter(|&(step, _)| runs.len() == 1 && step < figure.step).collect();
    earlier.iter().for_each(|&(step, opacity)| {
        painter.segment(line(&chart, own.history.theta_at(step)), faded(colour, opacity), 1.25)
    });
    if let Some(reading) = &figure.reading {
        painter.segment(line(&chart, &theta_of(figure, reading)), faded(ink, 0.7), 1.25);
    }

    let lines: Vec<_> = runs.iter().map(|run| line(&chart, run.history.theta_at(figure.step))).collect();
    for (index, &ends) in lines.iter().enumerate().rev() {
        painter.segment(ends, figure.colour_of(index), 2.5);
        if chart.area.clip(ends).is_none() {
            painter.pointer(between(ends[0], ends[1], 0.5), figure.colour_of(index));
        }
    }

    // The corner above the low end of the data is the likeliest to be empty.
    let corner = [if regression.exact()[1] >= 0.0 { chart.area.left } else { chart.area.right }, chart.area.top];
    painter.caption(&equation(&chart, own.history.theta_at(figure.step)), corner, colour);
    painter.caption(&format!("– – {}", figure.theme.word(Word::Exact)), corner, painter.colour(Role::Muted));
    let strokes: Vec<Vec<Vec<Pixel>>> =
        lines.iter().map(|&ends| Vec::from_iter(chart.area.clip(ends).map(Vec::from))).collect();
    runs::name(figure, painter, strokes.iter().map(Vec::as_slice));
    for (step, _) in earlier.into_iter().filter(|_| chart.area.height() > 200.0) {
        let ends = chart.area.clip(line(&chart, own.history.theta_at(step)));
        let anchors =
            ends.map_or(Vec::new(), |[left, right]| [0.92, 0.8, 0.65].map(|it| between(left, right, it)).into());
        painter.label(&figure.theme.filled(Word::AtStep, step), &anchors, painter.colour(Role::Muted));
    }
}

/// The steps whose lines are kept, each with its opacity. A line's distance from the best is the root of its extra loss.
fn earlier_steps(run: &Run, regression: &Regression) -> impl Iterator<Item = (usize, f64)> {
    let (losses, least) = (&run.history.loss, regression.model.best_fit().loss);
    let first_within = |share: f64| losses.iter().position(|loss| loss - least < share * share * (losses[0] - least));
    let mut steps: Vec<_> =
        EARLIER.iter().filter_map(|&(share, opacity)| Some((first_within(share)?, opacity))).collect();
    steps.dedup_by_key(|(step, _)| *step);
    steps.into_iter().filter(|&(step, _)| step < run.steps())
}

/// The line's equation. Far from x = 0, its two terms nearly cancel, and need more digits.
fn equation(chart: &Chart, theta: &[f64]) -> String {
    let digits = 3 + libm::log10(10.0 * theta[0].abs() / chart.y.span.length()).clamp(0.0, 8.0) as usize;
    let [intercept, slope] = [theta[0], theta[1].abs()].map(|value| label(significant(value, digits)));
    format!("ŷ = {intercept} {} {slope}x", if theta[1] < 0.0 { "−" } else { "+" })
}

fn theta_of(figure: &Figure, reading: &Reading) -> Vec<f64> {
    figure.scene.start_at(reading.place, [0.0; 2])
}

/// The step whose line passes under the pointer.
pub fn read(figure: &Figure, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
    let [x, _] = chart.place(pointer);
    figure.read_nearest_step(view, REACH, |run| {
        let thetas = figure.scene.runs[run].history.theta.chunks(2).take(figure.step.saturating_add(1));
        thetas.map(|theta| (chart.pixel([x, theta[0] + theta[1] * x])[1] - pointer[1]).abs()).collect()
    })
}

/// The middle of a reading's line.
pub fn locate(figure: &Figure, chart: &Chart, reading: &Reading) -> Option<Pixel> {
    chart.area.clip(line(chart, &theta_of(figure, reading))).map(|[left, right]| between(left, right, 0.5))
}
