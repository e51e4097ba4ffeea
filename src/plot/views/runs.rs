//! Runs on a landscape, which look the same on a curve and on a map.

use super::{
    basins::{hue_of, hues},
    step,
};
use crate::{
    Run,
    number::{between, ranking, significant},
    options::View,
    plot::{
        Figure,
        axis::label,
        chart::Chart,
        geometry::{Pixel, Rect, distance},
        names::BETWEEN,
        painter::Painter,
        reading::{REACH, Reading},
        theme::{Role, Word, faded},
        trail::Trail,
    },
    problem::{Multistart, Starts},
};

/// `many` are the runs whose minima the backdrop has marked.
pub fn draw(figure: &Figure, painter: &mut Painter, many: Option<&Multistart>) {
    let (scene, chart) = (figure.scene, painter.chart);
    let wholes: Vec<Trail> = scene.shown_runs().iter().map(|run| trail(figure, &chart, run, usize::MAX)).collect();
    let shown = || scene.shown_runs().iter().enumerate().rev();
    for (index, run) in shown() {
        let colour = figure.colour_of(index);
        if figure.step < run.steps() {
            // The steps still to come are faint. So a name, which keeps clear of them too, stays put while the run plays.
            wholes[index].strokes.iter().for_each(|stroke| painter.stroke(stroke, faded(colour, 0.22), 1.5));
            painter.path(&trail(figure, &chart, run, figure.step), colour);
        } else {
            painter.path(&wholes[index], colour);
        }
    }
    let notes = step::draw(figure, painter);
    for (index, run) in shown() {
        painter.ring(chart.pixel(scene.place(run, 0)), if index == 0 { 9.0 } else { 6.5 }, figure.colour_of(index));
        painter.bead(chart.pixel(scene.place(run, figure.step)), 4.5, figure.colour_of(index));
    }
    if let Some([x, y]) = scene.shown_runs().first().map(|run| chart.pixel(scene.place(run, 0))) {
        // A page invites a drag just above the start.
        painter.space.take(Rect::around([x, y - 33.0], [72.0, 18.0]));
    }
    let strays: Vec<_> = shown().map(|(index, run)| stray(figure, painter, index, run)).collect();

    name(figure, painter, wholes.iter().map(|trail| &trail.strokes[..]));
    if let Some(best) = many.and_then(|many| Some(&many.basins[many.clear_best()?].minimum)) {
        let at = chart.pixel(scene.on_landscape(&best.theta));
        painter.label(
            figure.theme.word(Word::Lowest),
            &[at][..usize::from(chart.area.contains(at))],
            painter.colour(Role::Text),
        );
    }
    for Note { text, anchors, role } in strays.into_iter().flatten().chain(notes) {
        painter.label(&text, &anchors, painter.colour(role));
    }
}

/// A label that waits until all the marks are drawn, so that it can keep clear of them.
pub struct Note {
    pub text: String,
    pub anchors: Vec<Pixel>,
    pub role: Role,
}

/// The visible part of a run's path, as far as a step.
pub fn trail(figure: &Figure, chart: &Chart, run: &Run, step: usize) -> Trail {
    let mut track = figure.scene.track(run, 0..=step);
    chart.turn_into_pixels(&mut track);
    Trail::through(&track, chart.area)
}

/// Points towards a run that stands outside the frame. The reader's own also gets a note of where it is.
fn stray(figure: &Figure, painter: &mut Painter, index: usize, run: &Run) -> Option<Note> {
    let now = Some(painter.chart.pixel(figure.scene.place(run, figure.step)))
        .filter(|&at| !painter.chart.area.contains(at))?;
    let pointer = painter.pointer(now, figure.colour_of(index)).filter(|_| index == 0)?;
    let [x, y] = figure.scene.place(run, figure.step).map(|value| label(significant(value, 3)));
    let text = if figure.scene.is_curve() { format!("{} = {x}", axis_names(figure)[0]) } else { format!("({x}, {y})") };
    Some(Note { text, anchors: vec![pointer], role: Role::Text })
}

/// Writes each run's name beside its line, which is given as strokes.
pub fn name<'a>(figure: &Figure, painter: &mut Painter, lines: impl Iterator<Item = &'a [Vec<Pixel>]>) {
    let names = figure.names();
    if names.iter().all(String::is_empty) {
        return;
    }
    let points: Vec<Vec<Pixel>> = lines.map(spread_along).collect();
    for (index, name) in names.iter().enumerate().take(points.len()).filter(|(_, name)| !name.is_empty()) {
        // A name is plainest where no other run is near.
        let others = || points.iter().enumerate().filter(|(other, _)| *other != index).flat_map(|(_, points)| points);
        let crowding: Vec<f64> =
            points[index].iter().map(|&at| -others().map(|&other| distance(at, other)).fold(60.0, f64::min)).collect();
        let anchors: Vec<Pixel> = ranking(&crowding).into_iter().map(|at| points[index][at]).collect();
        // Where the whole name has no room, a part that no other run has may do.
        let colour = figure.colour_of(index);
        let is_its_own =
            |part: &&str| names.iter().flat_map(|it| it.split(BETWEEN)).filter(|it| it == part).count() == 1;
        let short = name.split(BETWEEN).find(is_its_own);
        if !painter.label(name, &anchors, colour) && !short.is_some_and(|it| painter.label(it, &anchors, colour)) {
            // Its colour still tells which run it names.
            painter.caption(short.unwrap_or(name), *anchors.first().unwrap_or(&painter.chart.area.centre()), colour);
        }
    }
}

/// Points at even distances along a line.
fn spread_along(strokes: &[Vec<Pixel>]) -> Vec<Pixel> {
    const COUNT: f64 = 24.0;
    let segments = || strokes.iter().flat_map(|stroke| stroke.windows(2));
    let spacing = segments().map(|ends| distance(ends[0], ends[1])).sum::<f64>().max(1.0) / COUNT;
    let (mut points, mut next) = (Vec::new(), spacing / 2.0);
    for ends in segments() {
        let length = distance(ends[0], ends[1]);
        while next < length {
            points.push(between(ends[0], ends[1], next / length));
            next += spacing;
        }
        next -= length;
    }
    points
}

/// The step on a path that a pointer is at, in a view that puts each place of the landscape at `pixel`.
pub fn read_path(figure: &Figure, view: View, pointer: Pixel, pixel: &dyn Fn([f64; 2]) -> Pixel) -> Option<Reading> {
    figure.read_nearest_step(view, REACH, |run| {
        let track = figure.scene.track(&figure.scene.runs[run], 0..=figure.step);
        track.into_iter().map(|place| distance(pixel(place), pointer)).collect()
    })
}

/// The random starts, each in the colour of the minimum that it reached.
pub fn restarts(figure: &Figure, painter: &mut Painter) {
    let scene = figure.scene;
    let Some(many) = &scene.problem().restarts else { return };
    let (Starts::Points(starts), hues) = (&many.starts, hues(many)) else { return };
    for (start, arrival) in starts.iter().zip(&many.arrivals) {
        let colour = hue_of(arrival, &hues).map_or(painter.colour(Role::Muted), |hue| figure.theme.run(hue));
        painter.bead(painter.chart.pixel(scene.on_landscape(start)), 3.0, colour);
    }
    minima(figure, painter, many);
}

/// A ring on each minimum that some of many runs reached.
pub fn minima(figure: &Figure, painter: &mut Painter, many: &Multistart) {
    // So many can only be points along a valley, which rings would hide.
    if many.basins.len() > 150 {
        return;
    }
    for (basin, hue) in many.basins.iter().zip(hues(many)) {
        let at = painter.chart.pixel(figure.scene.on_landscape(&basin.minimum.theta));
        painter.dot(at, 6.5, painter.colour(Role::Text));
        painter.bead(at, 3.5, figure.theme.run(hue));
    }
}

/// The titles of a landscape's two axes.
pub fn axis_names(figure: &Figure) -> [String; 2] {
    let (loss, theme) = (figure.scene.loss(), figure.theme);
    let name = |component: usize| match (loss.symbol(component), loss.regression()) {
        (symbol, _) if loss.scaled_features().is_some() => format!("{symbol} ({})", theme.word(Word::Scaled)),
        (symbol, Some(_)) if loss.dimension() == 2 => {
            format!("{} {symbol}", theme.word([Word::Intercept, Word::Slope][component]))
        }
        (symbol, _) => symbol,
    };
    let [x, y] = figure.scene.problem().pair.map(name);
    if figure.scene.is_curve() { [x.clone(), format!("J({x})")] } else { [x, y] }
}

/// The axes of a landscape.
pub fn axes(figure: &Figure, painter: &mut Painter, has_grid: bool) {
    let [x, y] = axis_names(figure);
    painter.axes([&x, &y], has_grid);
}
