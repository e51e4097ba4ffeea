//! Runs on a landscape, which look the same on a curve and on a map.

use super::basins::{hue_of, hues};
use crate::{
    Scene,
    number::significant,
    plot::{
        Figure,
        axis::label,
        painter::Painter,
        theme::{Role, Word},
    },
    problem::{Multistart, Starts},
};

pub fn draw(figure: &Figure, painter: &mut Painter) {
    let (scene, chart) = (figure.scene, painter.chart);
    let shown = || scene.shown_runs().iter().enumerate().rev();
    for (index, run) in shown() {
        let mut track = scene.track(run, 0..=figure.step);
        chart.turn_into_pixels(&mut track);
        painter.history(&track, figure.colour_of(index));
    }
    for (index, run) in shown() {
        let colour = figure.colour_of(index);
        painter.ring(chart.pixel(scene.place(run, 0)), if index == 0 { 9.0 } else { 6.5 }, colour);
        let now = chart.pixel(scene.place(run, figure.step));
        if chart.area.contains(now) {
            painter.bead(now, 4.5, colour);
        } else if let (Some(beside), 0) = (painter.pointer(now, colour), index) {
            let theta = run.history.theta_at(figure.step);
            let text = |component: usize| label(significant(theta[component], 3));
            let [x, y] = scene.problem().pair.map(text);
            let text = if scene.is_curve() { format!("{} = {x}", names(figure)[0]) } else { format!("({x}, {y})") };
            painter.tag(&text, beside, painter.colour(Role::Text));
        }
    }
}

/// The random starts, each in the colour of the minimum that it reached.
pub fn restarts(figure: &Figure, painter: &mut Painter) {
    let scene = figure.scene;
    let Some(many) = &scene.problem().restarts else { return };
    let (Starts::Points(starts), hues) = (&many.starts, hues(many)) else { return };
    for (start, arrival) in starts.iter().zip(&many.arrivals) {
        let colour = hue_of(arrival, &hues).map_or(painter.colour(Role::Muted), |hue| figure.theme.run(hue));
        painter.bead(painter.chart.pixel(on_landscape(scene, start)), 3.0, colour);
    }
    minima(figure, painter, many);
}

/// A ring on each minimum, and a word on the lowest if it stands alone.
pub fn minima(figure: &Figure, painter: &mut Painter, many: &Multistart) {
    // So many can only be points along a valley, which rings would hide.
    if many.basins.len() > 150 {
        return;
    }
    let chart = painter.chart;
    let pixel = |index: usize| chart.pixel(on_landscape(figure.scene, &many.basins[index].minimum.theta));
    for (index, hue) in hues(many).into_iter().enumerate() {
        painter.dot(pixel(index), 6.5, painter.colour(Role::Text));
        painter.bead(pixel(index), 3.5, figure.theme.run(hue));
    }
    if let Some(best) = many.clear_best().filter(|&best| chart.area.contains(pixel(best))) {
        let [x, y] = pixel(best);
        // Above a curve's minimum are its own walls, and the paths that run down them.
        let beside = if figure.scene.is_curve() { [x + 32.0, y + 12.0] } else { [x, y - 20.0] };
        painter.tag(figure.theme.word(Word::Lowest), beside, painter.colour(Role::Text));
    }
}

fn on_landscape(scene: &Scene, theta: &[f64]) -> [f64; 2] {
    if scene.is_curve() { [theta[0], scene.loss().objective.loss_and_gradient(theta).0] } else { scene.project(theta) }
}

/// The titles of a landscape's two axes.
pub fn names(figure: &Figure) -> [String; 2] {
    let loss = figure.scene.loss();
    let name = |component: usize| {
        let symbol = loss.symbol(component);
        if loss.scaled_features().is_some() {
            format!("{symbol} ({})", figure.theme.word(Word::Scaled))
        } else {
            symbol
        }
    };
    let [x, y] = figure.scene.problem().pair.map(name);
    if figure.scene.is_curve() { [x.clone(), format!("J({x})")] } else { [x, y] }
}

/// The axes of a landscape.
pub fn axes(figure: &Figure, painter: &mut Painter, has_grid: bool) {
    let [x, y] = names(figure);
    painter.axes([&x, &y], has_grid);
}
