//! The contour map of a loss of two variables.

use super::{Drawing, curve::hatch, field::Field, runs};
use crate::{
    number::ranking,
    objective::{Landmark, landmarks},
    plot::{
        Figure,
        axis::{Axis, label},
        chart::Chart,
        contour::Contour,
        geometry::{Rect, along, direction, distance},
        painter::Painter,
        pen::{Align, text_width},
        space::Space,
        theme::{Role, Word, faded},
    },
    scene::Plane,
};

const LEVEL_SIZE: f64 = 11.0;
/// More marks than this would hide the contours.
const MOST_MARKS: usize = 40;

pub struct Map;

pub fn chart(figure: &Figure, outer: Rect) -> Chart {
    let [x, y] = figure.scene.frame.spans.map(Axis::linear);
    Chart::new(outer, x, y)
}

impl Drawing for Map {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        chart(figure, outer).widened_to_equal_scales()
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let field = Field::new(figure, &painter.chart);
        if field.undefined() > 0.0 {
            hatch(painter, painter.chart.area);
        }
        // Each band is painted over the one above it.
        for (band, polygon) in field.bands().iter().enumerate().rev().filter(|(_, polygon)| !polygon.is_empty()) {
            painter.pen.fill(polygon, figure.theme.ground(band as f64 / field.levels.len().max(1) as f64));
        }
        let marks = marks(figure, &painter.chart);
        contours(figure, painter, &field, &marks);
        runs::axes(figure, painter, false);
        if figure.scene.options.figure.arrows {
            arrows(figure, painter);
        }
        marks.iter().for_each(|&mark| draw_mark(painter, mark));
        runs::restarts(figure, painter);

        let keys = [
            (marks.iter().any(|mark| mark.is_minimum), "○", Word::Minimum),
            (marks.iter().any(|mark| !mark.is_minimum), "×", Word::Saddle),
            (field.undefined() > 0.02, "///", Word::Undefined),
        ];
        let key = keys.iter().filter(|key| key.0).map(|&(_, sign, word)| format!("{sign} {}", figure.theme.word(word)));
        painter.footnote(&key.collect::<Vec<_>>().join(" \u{2003}"), None);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        runs::draw(figure, painter, figure.scene.problem().restarts.as_deref());
    }
}

/// The minima and saddles in sight. Where there are many, the saddles are left out first.
fn marks(figure: &Figure, chart: &Chart) -> Vec<Landmark> {
    let loss = figure.scene.loss();
    let best_fit = loss.regression().map(|it| Landmark { place: figure.scene.project(it.exact()), is_minimum: true });
    let mut marks = loss.formula().map_or(Vec::from_iter(best_fit), |formula| landmarks(formula, chart.spans()));
    if marks.len() > MOST_MARKS {
        marks.retain(|mark| mark.is_minimum);
    }
    if marks.len() > MOST_MARKS { Vec::new() } else { marks }
}

fn draw_mark(painter: &mut Painter, Landmark { place, is_minimum }: Landmark) {
    let ([x, y], ink) = (painter.chart.pixel(place), painter.colour(Role::Text));
    if is_minimum {
        painter.dot([x, y], 5.0, ink);
        painter.dot([x, y], 3.6, painter.colour(Role::Background));
    } else {
        [4.0, -4.0].into_iter().for_each(|lean| painter.segment([[x - 4.0, y - lean], [x + 4.0, y + lean]], ink, 1.5));
    }
}

/// Draws the contours, and writes each level's height in a gap in one of its lines.
fn contours(figure: &Figure, painter: &mut Painter, field: &Field, marks: &[Landmark]) {
    let (chart, lines) = (painter.chart, field.contours());
    let mut space = Space::new(chart.area);
    for run in figure.scene.shown_runs() {
        runs::trail(figure, &chart, run, usize::MAX).strokes.iter().for_each(|stroke| space.take_line(stroke));
        space.take(Rect::around(chart.pixel(figure.scene.place(run, 0)), [60.0; 2]));
    }
    marks.iter().for_each(|mark| space.take(Rect::around(chart.pixel(mark.place), [16.0; 2])));

    let (mut gaps, ink) = (Vec::new(), faded(painter.colour(Role::Text), 0.8));
    for (level, &height) in field.levels.iter().enumerate() {
        let text = label(height);
        if let Some(gap) = gap_in(lines.iter().filter(|line| line.level == level), &text, &space) {
            painter.pen.text(&text, gap.centre(), Align::Center, LEVEL_SIZE, ink);
            painter.space.take(gap);
            space.take(gap.inset(-9.0));
            gaps.push(gap);
        }
    }
    let is_in_a_gap = |&point: &[f64; 2]| gaps.iter().any(|gap| gap.contains(point));
    for piece in lines.iter().flat_map(|line| line.points.split(is_in_a_gap)).filter(|piece| piece.len() > 1) {
        painter.pen.line(piece, faded(ink, 0.4), 1.0);
    }
}

/// A free place for a text on one of these lines. Text is level, so the best is where the line is too.
fn gap_in<'a>(lines: impl Iterator<Item = &'a Contour>, text: &str, space: &Space) -> Option<Rect> {
    let size = [text_width(text, LEVEL_SIZE) + 4.0, LEVEL_SIZE + 1.0];
    let stretches = lines.filter(|line| line.points.len() > 24).flat_map(|line| line.points.chunks_exact(5));
    let (places, slants): (Vec<_>, Vec<f64>) = stretches
        .map(|points| (points[2], (points[4][1] - points[0][1]).abs() / distance(points[0], points[4])))
        .unzip();
    ranking(&slants).into_iter().map(|index| Rect::around(places[index], size)).find(|&rect| space.is_free(rect))
}

/// The way that a plain step would go, from each point of a grid.
fn arrows(figure: &Figure, painter: &mut Painter) {
    let (chart, plane, colour) =
        (painter.chart, Plane::of(figure.scene.problem()), faded(painter.colour(Role::Text), 0.55));
    let [columns, rows] = [chart.area.width(), chart.area.height()].map(|it| (it / 38.0) as usize);
    let grain = chart.grain();
    for index in 0..columns * rows {
        let place = [chart.x.span.cell(index % columns, columns), chart.y.span.cell(index / columns, rows)];
        let (loss, slope) = plane.at(place);
        let (here, heading) = (chart.pixel(place), direction([-slope[0] / grain[0], slope[1] / grain[1]]));
        if (loss + heading[0] + heading[1]).is_finite() {
            painter.pen.line(&[along(here, heading, -8.0), along(here, heading, 3.0)], colour, 1.0);
            painter.arrowhead(along(here, heading, 9.0), heading, 6.0, colour);
        }
    }
}
