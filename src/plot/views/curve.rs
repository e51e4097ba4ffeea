//! The loss of one variable.

use super::{Drawing, runs};
use crate::{
    options::Range,
    plot::{
        Figure,
        axis::Axis,
        chart::Chart,
        geometry::{Rect, along, direction},
        height_scale::HeightScale,
        painter::Painter,
        theme::{Role, Word, faded},
    },
    scene::Plane,
    span::Span,
};

pub struct Curve {
    pub has_grid: bool,
}

impl Drawing for Curve {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let scene = figure.scene;
        let x = Axis::linear(scene.range[0]);
        let heights = HeightScale::of(&Plane::of(scene.problem()).heights([x.span; 2], [256, 1]))
            .map_or(Span::EMPTY, |it| it.span);
        let y = match &scene.options.method.range {
            Some(Range::Fixed(spans)) if spans.len() == 2 => spans[1],
            Some(Range::Fit) => {
                let losses = scene.shown_runs().iter().flat_map(|run| &run.history.loss);
                losses.fold(heights, |span, &loss| span.include(loss)).padded(0.06)
            }
            _ => heights.padded(0.08),
        };
        Chart::new(outer, x, Axis::linear(y))
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let (chart, plane) = (painter.chart, Plane::of(figure.scene.problem()));
        let count = 2 * chart.area.width() as usize;
        let heights = plane.heights(chart.spans(), [count, 1]);
        let x = |index: usize| chart.x.span.at(index as f64 / (count - 1) as f64);
        runs::axes(figure, painter, self.has_grid);

        let mut first = 0;
        for stretch in heights.chunk_by(|a, b| a.is_nan() == b.is_nan()) {
            if stretch[0].is_nan() && stretch.len() > 1 {
                let [left, right] = [first, first + stretch.len() - 1].map(|index| chart.pixel([x(index), 0.0])[0]);
                hatch(figure, painter, Rect { left, right, ..chart.area });
            }
            first += stretch.len();
        }

        let mut points = Vec::new();
        for (index, &height) in heights.iter().enumerate() {
            let is_leap = index > 0 && (height - heights[index - 1]).abs() > 6.0 * chart.grain()[1];
            if is_leap && is_torn(&plane, [x(index - 1), x(index)]) {
                points.push([f64::NAN; 2]);
            }
            points.push(chart.pixel([x(index), height]));
        }
        painter.line(&points, painter.colour(Role::Curve), 2.25);
        runs::restarts(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        if let Some(run) = figure.scene.shown_runs().first() {
            let (place, [across, up]) = (figure.scene.place(run, figure.step), painter.chart.grain());
            let [slope, _] = Plane::of(figure.scene.problem()).at(place).1;
            let (here, heading) = (painter.chart.pixel(place), direction([1.0, -slope * (across / up)]));
            let reach = (painter.chart.area.width() / 7.0).min(80.0);
            let tangent = [along(here, heading, -reach), along(here, heading, reach)];
            painter.segment(tangent, faded(painter.colour(Role::Text), 0.7), 1.25);
        }
        runs::draw(figure, painter);
    }
}

/// Whether the loss jumps between two places, as at a pole. A steep slope shrinks under a closer look; a jump does not.
fn is_torn(plane: &Plane, ends: [f64; 2]) -> bool {
    let sample = |x: f64| [x, plane.at([x, 0.0]).0];
    let rise = |[a, b]: [[f64; 2]; 2]| (a[1] - b[1]).abs();
    let mut ends = ends.map(sample);
    let first_rise = rise(ends);
    for _ in 0..20 {
        let middle = sample((ends[0][0] + ends[1][0]) / 2.0);
        let (left, right) = ([ends[0], middle], [middle, ends[1]]);
        ends = if rise(left) > rise(right) { left } else { right };
        if rise(ends) < 0.2 * first_rise {
            return false;
        }
    }
    true
}

/// Marks a stretch where the loss is undefined.
fn hatch(figure: &Figure, painter: &mut Painter, band: Rect) {
    let muted = painter.colour(Role::Muted);
    for stripe in 0..((band.width() + band.height()) / 9.0) as usize {
        let x = band.left + 9.0 * stripe as f64;
        let ends = band.clip([[x, band.top], [x - band.height(), band.bottom]]);
        ends.inspect(|ends| painter.pen.line(ends, faded(muted, 0.3), 1.0));
    }
    if band.width() > 80.0 {
        painter.tag(figure.theme.word(Word::Undefined), band.centre(), muted);
    }
}
