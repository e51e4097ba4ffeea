//! The loss of one variable.

use super::{Drawing, runs};
use crate::{
    plot::{
        Figure,
        axis::Axis,
        chart::Chart,
        geometry::{Pixel, Rect},
        height_scale::HeightScale,
        painter::Painter,
        theme::{Role, Word, faded},
    },
    scene::{Frame, Framing, Plane},
    span::Span,
};

pub struct Curve {
    pub has_grid: bool,
}

impl Drawing for Curve {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        let (scene, Frame { spans: [x, bounds], framing, has_given_heights }) = (figure.scene, figure.scene.frame);
        let x = Axis::linear(x);
        let heights = Plane::of(scene.problem()).heights([x.span; 2], [256, 1]);
        let heights = HeightScale::of(&heights).map_or(Span::EMPTY, |it| it.span);
        let y = match framing {
            _ if has_given_heights => bounds,
            Framing::Fitted => heights.joined(bounds).padded(0.06),
            // Steep walls are cut off, so that they do not flatten the wells between them.
            _ => Span::new(heights.low.max(bounds.low), heights.high.min(bounds.high)).padded(0.08),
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
                let band = Rect { left, right, ..chart.area };
                hatch(painter, band);
                if band.width() > 80.0 {
                    painter.caption(figure.theme.word(Word::Undefined), band.centre(), painter.colour(Role::Muted));
                }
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
        fill_under(painter, &points);
        painter.line(&points, painter.colour(Role::Curve), 2.25);
        runs::restarts(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        runs::draw(figure, painter, figure.scene.problem().restarts.as_deref());
    }
}

/// A tint under the curve makes it look like ground.
fn fill_under(painter: &mut Painter, points: &[Pixel]) {
    let area = painter.chart.area;
    for stretch in points.split(|[_, y]| y.is_nan()).filter(|stretch| stretch.len() > 1) {
        let top = stretch.iter().step_by(4).chain(stretch.last()).map(|&point| area.nearest_to(point));
        let foot = [stretch[stretch.len() - 1], stretch[0]].map(|[x, _]| area.nearest_to([x, area.bottom]));
        painter.pen.fill(&top.chain(foot).collect::<Vec<_>>(), faded(painter.colour(Role::Curve), 0.07));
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
pub fn hatch(painter: &mut Painter, band: Rect) {
    let muted = painter.colour(Role::Muted);
    for stripe in 0..((band.width() + band.height()) / 9.0) as usize {
        let x = band.left + 9.0 * stripe as f64;
        let ends = band.clip([[x, band.top], [x - band.height(), band.bottom]]);
        ends.inspect(|ends| painter.pen.line(ends, faded(muted, 0.3), 1.0));
    }
}
