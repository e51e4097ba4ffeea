//! One step of the reader's run, taken apart: the slope underfoot, and the arrow of −η times that slope.

use super::runs::Note;
use crate::{
    Run,
    number::{round_down, significant},
    optimizer::OptimizerName,
    plot::{
        Figure,
        axis::label,
        geometry::{Pixel, along, direction, distance},
        painter::Painter,
        theme::{Role, Word, faded},
    },
};

/// An arrow on a map that would be shorter than this many pixels is drawn some round number of times as long.
const SHORTEST_ARROW: f64 = 22.0;

/// A move on the landscape, and what it is called.
type Part = ([f64; 2], String);

/// Draws the step that sets out from the one on show, and returns its labels.
pub fn draw(figure: &Figure, painter: &mut Painter) -> Vec<Note> {
    let [run, others @ ..] = figure.scene.shown_runs() else { return Vec::new() };
    let has_ended = figure.step >= run.steps();
    if has_ended && figure.scene.is_curve() {
        tangent(figure, painter, run, run.steps());
    }
    // A run that has ended has no next step, so it shows an early one: the first in which every part has a share.
    let step = if has_ended { 2 * usize::from(run.problem.method.build().inertia() > 0.0) } else { figure.step };
    let is_in_sight = painter.chart.area.contains(painter.chart.pixel(figure.scene.place(run, step)));
    if step >= run.steps() || !is_in_sight || (has_ended && !others.is_empty()) {
        return Vec::new();
    }
    if figure.scene.is_curve() { on_a_curve(figure, painter, run, step) } else { on_a_map(figure, painter, run, step) }
}

/// The gradient at a step, along the landscape's axes.
fn gradient(run: &Run, step: usize) -> [f64; 2] {
    let loss = &run.problem.loss;
    let (_, gradient) = loss.objective.loss_and_gradient(&loss.to_working(run.history.theta_at(step)));
    run.problem.pair.map(|component| gradient[component])
}

/// The parts of the move from a step to the next. `slope` is what the gradient is called.
fn parts(figure: &Figure, run: &Run, step: usize, slope: &str) -> Vec<Part> {
    let [from, to] = [step, step + 1].map(|step| figure.scene.project(run.history.theta_at(step)));
    let (problem, whole, theme) = (&run.problem, [to[0] - from[0], to[1] - from[1]], figure.theme);
    // An adaptive step is no multiple of the gradient, and nor is one on a mini-batch, which has a gradient of its own.
    if problem.method.is_adaptive() || problem.settings.batch.is_some() {
        return vec![(whole, theme.word(Word::Move).into())];
    }
    let push = gradient(run, step).map(|it| -problem.settings.rate_after(step) * it);
    let carried = [whole[0] - push[0], whole[1] - push[1]];
    let has_momentum =
        problem.method.build().inertia() > 0.0 && (step > 0 || problem.method.name == OptimizerName::Nesterov);
    let momentum = has_momentum.then(|| (carried, theme.word(Word::Momentum).into()));
    momentum.into_iter().chain([(push, format!("−η{slope}"))]).collect()
}

/// Draws the tangent at a step, and returns its ends.
fn tangent(figure: &Figure, painter: &mut Painter, run: &Run, step: usize) -> Option<[Pixel; 2]> {
    let (chart, [across, up]) = (painter.chart, painter.chart.grain());
    let here = chart.pixel(figure.scene.place(run, step));
    let heading = direction([1.0, -gradient(run, step)[0] * (across / up)]);
    let reach = (chart.area.width() / 6.0).min(if step == run.steps() { 45.0 } else { 120.0 });
    let ends = chart.area.clip([along(here, heading, -reach), along(here, heading, reach)])?;
    painter.segment(ends, faded(painter.colour(Role::Text), 0.65), 1.25);
    Some(ends)
}

/// Only θ moves, so the arrows are level. A dashed line then drops to the curve.
fn on_a_curve(figure: &Figure, painter: &mut Painter, run: &Run, step: usize) -> Vec<Note> {
    let (chart, slope, ink) = (painter.chart, figure.theme.word(Word::Slope), painter.colour(Role::Text));
    let number = |value: f64| label(significant(value, 3));
    let ends = tangent(figure, painter, run, step);
    let (mut from, mut notes) = (chart.pixel(figure.scene.place(run, step)), Vec::new());
    let (parts, landing) =
        (parts(figure, run, step, &format!(" × {slope}")), chart.pixel(figure.scene.place(run, step + 1)));
    for (index, ([way, _], name)) in parts.iter().enumerate() {
        let (role, to) = (role_of(index, &parts), [from[0] + way / chart.grain()[0], from[1]]);
        let anchors = painter.arrow([from, to], painter.colour(role), 2.0);
        notes.push(Note {
            text: format!("{name} = {}{}", if *way > 0.0 { "+" } else { "" }, number(*way)),
            anchors,
            role,
        });
        // The next part may lead back the same way, so it has a line of its own.
        from = [to[0], to[1] + if index + 1 < parts.len() { 12.0 } else { 0.0 }];
    }
    painter.dashed([from, landing], faded(ink, 0.6), 1.0);
    let anchors = ends.map_or(Vec::new(), Vec::from);
    notes.push(Note { text: format!("{slope} {}", number(gradient(run, step)[0])), anchors, role: Role::Muted });
    notes
}

/// The gradient points uphill. The parts of the step lie end to end, so that they lead to where it lands.
fn on_a_map(figure: &Figure, painter: &mut Painter, run: &Run, step: usize) -> Vec<Note> {
    let ([across, up], here) = (painter.chart.grain(), painter.chart.pixel(figure.scene.place(run, step)));
    let on_screen = |[x, y]: [f64; 2]| [x / across, -y / up];
    let parts = parts(figure, run, step, "∇J");
    let longest = parts.iter().map(|(way, _)| distance([0.0; 2], on_screen(*way))).fold(0.0, f64::max);
    let times = if longest < SHORTEST_ARROW { round_down(2.5 * SHORTEST_ARROW / longest) } else { 1.0 };
    if !times.is_normal() {
        return Vec::new();
    }
    let (mut from, mut notes) = (here, Vec::new());
    for (index, (way, name)) in parts.iter().enumerate() {
        let (role, to) = (role_of(index, &parts), along(from, on_screen(*way), times));
        let text = if times > 1.0 { format!("{name} (×{})", label(times)) } else { name.clone() };
        notes.push(Note { text, anchors: painter.arrow([from, to], painter.colour(role), 2.0), role });
        from = to;
    }
    let uphill = along(here, direction(on_screen(gradient(run, step))), 44.0);
    let anchors = painter.arrow([here, uphill], painter.colour(Role::Muted), 1.25);
    notes.push(Note { text: "∇J".into(), anchors, role: Role::Muted });
    notes
}

/// The momentum, which comes first, has a colour of its own.
fn role_of(index: usize, parts: &[Part]) -> Role {
    if index + 1 < parts.len() { Role::Compare3 } else { Role::Text }
}
