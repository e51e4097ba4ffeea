//! The loss as a rise from 0 to 1 over the unit square. What is taller than that is cut off.

use super::camera::{Camera, Spot};
use crate::{
    number::between,
    options::Spacing,
    plot::{
        Figure,
        axis::{Axis, label},
        geometry::Pixel,
        height_scale::HeightScale,
    },
    scene::Plane,
    span::Span,
};

/// The number of samples along each side. It is odd, so that one lies on a minimum in the middle.
pub const SIDE: usize = 57;
/// A line of sight is followed down through the box in this many steps.
const SIGHT_STEPS: usize = 48;

pub struct Relief {
    /// The rise at each sample, row by row.
    pub rises: Vec<f64>,
    /// The heights that rise from 0 to 1.
    pub heights: Span,
    /// It is there if the rise is logarithmic.
    logarithm: Option<HeightScale>,
}

impl Relief {
    pub fn new(figure: &Figure, spans: [Span; 2]) -> Option<Self> {
        let samples = Plane::of(figure.scene.problem()).heights(spans, [SIDE; 2]);
        let scale = HeightScale::of(&samples)?;
        let is_log = figure.scene.options.figure.height_axis == Spacing::Log;
        let starts = figure.scene.shown_runs().iter().map(|run| figure.scene.place(run, 0));
        let in_sight = starts.filter(|place| (0..2).all(|axis| spans[axis].contains(place[axis])));
        let highest_start = Span::of(in_sight.map(|place| Plane::of(figure.scene.problem()).at(place).0)).high;
        let top = if is_log { scale.span.high } else { ceiling(&samples, &scale, highest_start) };
        let heights = Axis::linear(Span::new(scale.span.low, top)).span;
        let mut relief = Self { rises: Vec::new(), heights, logarithm: is_log.then_some(scale) };
        relief.rises = samples.iter().map(|&height| relief.rise(height)).collect();
        Some(relief)
    }

    fn rise(&self, height: f64) -> f64 {
        // Beside a pole, heights are held to a size that keeps the line between two samples meaningful.
        self.logarithm.as_ref().map_or(self.heights.fraction(height).clamp(0.0, 1e3), |scale| scale.level(height))
    }

    /// Round heights, as rises, with their labels.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let ticks = match &self.logarithm {
            Some(scale) => scale.thresholds(6).into_iter().map(|height| (height, label(height))).collect(),
            None => Axis::linear(self.heights).ticks(6.0),
        };
        ticks.into_iter().map(|(height, text)| (self.rise(height), text)).collect()
    }

    /// The spot on the surface above a place on the floor. Its rise is NaN where there is no surface.
    pub fn above(&self, [x, y]: [f64; 2]) -> Spot {
        if ![x, y].iter().all(|it| (-1e-9..=1.0 + 1e-9).contains(it)) {
            return [x, y, f64::NAN];
        }
        let [across, up] = [x, y].map(|it| it * (SIDE - 1) as f64);
        let [column, row] = [across, up].map(|it| (it as usize).min(SIDE - 2));
        let along_x = |at: usize| [self.rises[at], self.rises[at + SIDE]];
        let [near, far] =
            between(along_x(row * SIDE + column), along_x(row * SIDE + column + 1), across - column as f64);
        [x, y, near + (far - near) * (up - row as f64)]
    }

    /// The spot of the surface that is seen at a pixel, if one is no lower than `lowest`.
    pub fn seen_at(&self, camera: &Camera, pixel: Pixel, lowest: f64) -> Option<Spot> {
        let clearance = |step: usize| {
            let [x, y, rise] = camera.spot(pixel, 1.0 - step as f64 / SIGHT_STEPS as f64);
            ([x, y, rise], rise - self.above([x, y])[2])
        };
        let mut before = clearance(0);
        for step in 1..=((1.0 - lowest.max(0.0)) * SIGHT_STEPS as f64) as usize {
            let (spot, gap) = clearance(step);
            // The line of sight may meet the surface from above or, on the outside of a bowl, from below.
            if before.1 * gap <= 0.0 {
                let share = if gap == before.1 { 0.0 } else { before.1 / (before.1 - gap) };
                return Some(self.above(between([before.0[0], before.0[1]], [spot[0], spot[1]], share)));
            }
            before = (spot, gap);
        }
        None
    }
}

/// The height at which the surface is cut. A bowl is cut at its rim, the lowest point of its border, so that it ends in
/// one level curve. Anything else is cut only where it towers over the rest.
fn ceiling(samples: &[f64], scale: &HeightScale, highest_start: f64) -> f64 {
    let is_on_the_border = |index: usize| [index % SIDE, index / SIDE].iter().any(|&it| it == 0 || it == SIDE - 1);
    let rim = Span::of(samples.iter().enumerate().filter(|(index, _)| is_on_the_border(*index)).map(|(_, &it)| it)).low;
    let Span { low, high } = scale.span;
    let holds_much = samples.iter().filter(|&&height| height < rim).count() > samples.len() / 5;
    let usual = if holds_much && scale.span.fraction(rim) < 0.9 { rim } else { low + 4.0 * (scale.median - low) };
    // It grows in steps to hold the start, so that most moves of a drag leave it alone.
    let growth = (libm::log((highest_start - low) / (usual - low)) / libm::log(1.25)).ceil().max(0.0);
    let ceiling = low + (usual - low) * libm::exp(growth * libm::log(1.25));
    if ceiling > low { ceiling.min(high) } else { high }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Scene, plot::Theme, scene::Maps, testing::options};

    fn relief(query: &str) -> Relief {
        let (scene, maps, theme) = (&Scene::new(&options(query)).unwrap(), &Maps::default(), &Theme::new(false));
        Relief::new(
            &Figure { scene, maps, theme, step: 0, reading: None, is_hurried: false },
            [Span::new(-2.0, 2.0); 2],
        )
        .unwrap()
    }

    #[test]
    fn a_bowl_has_its_true_shape_and_is_cut_at_its_rim() {
        let bowl = relief("formula=x^2+y^2&theta=1,0");
        assert_eq!((bowl.heights, bowl.above([0.75, 0.5])[2]), (Span::new(0.0, 4.0), 0.25));
        assert!(relief("formula=x^2+y^2&theta=1,0&height-axis=log").above([0.75, 0.5])[2] > 0.3);
    }

    #[test]
    fn a_saddle_is_whole_and_no_start_is_cut_off() {
        assert_eq!(relief("formula=x^2-y^2").heights, Span::new(-4.0, 4.0));
        assert!(relief("formula=x^2+y^2&theta=1.9,1.5").heights.contains(1.9 * 1.9 + 1.5 * 1.5));
    }
}
