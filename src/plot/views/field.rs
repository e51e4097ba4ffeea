//! The loss, sampled over a chart, and the contours and bands that show it.

use crate::{
    plot::{
        Figure,
        chart::Chart,
        contour::{self, Contour},
        geometry::{Pixel, Rect},
        height_scale::HeightScale,
    },
    scene::Plane,
};

const BANDS: usize = 11;
const PIXELS_PER_SAMPLE: f64 = 4.0;
const MOST_OPERATIONS: f64 = 1e7;

pub struct Field {
    area: Rect,
    heights: Vec<f64>,
    counts: [usize; 2],
    /// The heights of the contours, from the lowest.
    pub levels: Vec<f64>,
}

impl Field {
    pub fn new(figure: &Figure, chart: &Chart) -> Self {
        let plane = Plane::of(figure.scene.problem());
        // A very long formula is sampled more coarsely, so that drawing it does not hold up the page.
        let most = (MOST_OPERATIONS / plane.operations()).sqrt().clamp(32.0, 256.0);
        let count = |length: f64| (length / PIXELS_PER_SAMPLE).clamp(8.0, most) as usize;
        let counts = [count(chart.area.width()), count(chart.area.height())];
        let heights = plane.heights(chart.spans(), counts);
        let mut levels = HeightScale::of(&heights).map_or(Vec::new(), |scale| scale.thresholds(BANDS));
        levels.retain(|level| level.abs() < contour::HIGHEST);
        Self { area: chart.area, levels, heights, counts }
    }

    /// The share of the chart on which the loss is undefined.
    pub fn undefined(&self) -> f64 {
        self.heights.iter().filter(|height| height.is_nan()).count() as f64 / self.heights.len() as f64
    }

    /// The contours, in pixels.
    pub fn contours(&self) -> Vec<Contour> {
        let mut lines = contour::contours(&self.heights, self.counts[0], &self.levels);
        lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| *point = self.pixel(*point));
        lines
    }

    /// A polygon for the ground below each level, and then one for all the ground that is defined.
    pub fn bands(&self) -> Vec<Vec<Pixel>> {
        let levels = [&self.levels[..], &[2.0 * contour::HIGHEST]].concat();
        let polygon = |rings| contour::joined(rings).into_iter().map(|point| self.pixel(point)).collect();
        contour::outlines(&self.heights, self.counts[0], &levels).into_iter().map(polygon).collect()
    }

    fn pixel(&self, [column, row]: [f64; 2]) -> Pixel {
        let (area, [across, up]) = (self.area, self.counts.map(|count| (count - 1) as f64));
        area.nearest_to([area.left + area.width() * column / across, area.bottom - area.height() * row / up])
    }
}
