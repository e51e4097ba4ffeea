//! The contour map of a loss of two variables.

use super::{Drawing, runs};
use crate::{
    plot::{
        Figure,
        axis::Axis,
        chart::Chart,
        contour::{self, VOID},
        geometry::{Rect, along, direction},
        height_scale::HeightScale,
        painter::Painter,
        pen::{Colour, Raster},
        theme::{Role, Word, faded},
    },
    scene::Plane,
};

const CONTOUR_BANDS: usize = 14;
const SHADES: usize = 4 * CONTOUR_BANDS;
const PIXELS_PER_SAMPLE: f64 = 3.5;
const MOST_OPERATIONS: f64 = 1e7;

pub struct Map;

/// The loss, sampled over a chart.
pub struct Field {
    heights: Vec<f64>,
    counts: [usize; 2],
    height_scale: Option<HeightScale>,
}

impl Field {
    pub fn new(figure: &Figure, chart: &Chart) -> Self {
        let plane = Plane::of(figure.scene.problem());
        // A very long formula is sampled more coarsely, so that drawing it does not hold up the page.
        let most = (MOST_OPERATIONS / plane.operations()).sqrt().clamp(32.0, 256.0);
        let count = |length: f64| (length / PIXELS_PER_SAMPLE).clamp(8.0, most) as usize;
        let counts = [count(chart.area.width()), count(chart.area.height())];
        let heights = plane.heights(chart.spans(), counts);
        Self { height_scale: HeightScale::of(&heights), heights, counts }
    }

    fn thresholds(&self, bands: usize) -> Vec<f64> {
        self.height_scale.as_ref().map_or(Vec::new(), |scale| scale.thresholds(bands))
    }

    /// Deeper colour for lower ground, and stripes where the loss is undefined.
    fn shade(&self, painter: &mut Painter) {
        let (theme, columns) = (painter.theme, self.counts[0]);
        let depth = |band: usize| theme.tint(theme.colour(Role::Curve), 0.42 * (1.0 - band as f64 / SHADES as f64));
        let stripes = [0.05, 0.3].map(|strength| theme.tint(theme.colour(Role::Muted), strength));
        let mut cells = contour::bands(&self.heights, &self.thresholds(SHADES));
        for (index, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell == VOID) {
            let is_on_a_stripe = (index % columns + 3 * (index / columns)) % 4 == 0;
            *cell = SHADES as u8 + u8::from(is_on_a_stripe && self.heights[index].is_nan());
        }
        let palette = (0..SHADES).map(depth).chain(stripes).collect();
        painter.pen.raster(&Raster { columns, cells, palette, is_smooth: true }, painter.chart.area);
    }

    pub fn contours(&self, painter: &mut Painter, colour: Colour) {
        let (area, [columns, rows]) = (painter.chart.area, self.counts);
        let cell = [area.width() / (columns - 1) as f64, area.height() / (rows - 1) as f64];
        for mut line in contour::contours(&self.heights, columns, &self.thresholds(CONTOUR_BANDS)) {
            line.points.iter_mut().for_each(|at| *at = [area.left + at[0] * cell[0], area.bottom - at[1] * cell[1]]);
            painter.pen.line(&line.points, colour, 1.0);
        }
    }
}

pub fn chart(figure: &Figure, outer: Rect) -> Chart {
    let [x, y] = figure.scene.range.map(Axis::linear);
    Chart::new(outer, x, y)
}

impl Drawing for Map {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        chart(figure, outer).widened_to_equal_scales()
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let field = Field::new(figure, &painter.chart);
        field.shade(painter);
        field.contours(painter, faded(painter.colour(Role::Curve), 0.5));
        runs::axes(figure, painter, false);
        if field.heights.iter().filter(|height| height.is_nan()).count() > field.heights.len() / 50 {
            painter.footnote(&format!("/// {}", figure.theme.word(Word::Undefined)), None);
        }
        if figure.scene.options.figure.arrows {
            arrows(figure, painter);
        }
        if let Some(regression) = figure.scene.loss().regression() {
            painter.ring(
                painter.chart.pixel(figure.scene.project(regression.exact())),
                8.0,
                painter.colour(Role::Text),
            );
        }
        runs::restarts(figure, painter);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        runs::draw(figure, painter);
    }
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
