//! One file for each kind of picture.

mod basins;
mod curve;
mod field;
mod fit;
mod lines;
mod loss;
mod map;
mod runs;
mod step;
mod surface;
mod sweep;

pub use basins::hues;
pub use runs::axis_names;

use super::{
    Figure,
    chart::Chart,
    geometry::{Pixel, Rect},
    painter::Painter,
    reading::Reading,
    theme::Word,
};
use crate::{Scene, StopRule, options::View};

/// One kind of picture.
pub trait Drawing {
    /// Its axes, and where they go within `outer`.
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart;
    /// Draws what a drag or an animation leaves alone. A canvas keeps that from frame to frame.
    fn backdrop(&self, figure: &Figure, painter: &mut Painter);
    /// Draws the rest.
    fn runs(&self, figure: &Figure, painter: &mut Painter);

    /// The numbers that its backdrop depends on, besides the loss and the chart.
    fn backdrop_inputs(&self, _: &Figure) -> Vec<f64> {
        Vec::new()
    }

    /// What a pointer asks about. By default, the chart is one of the landscape.
    fn read(&self, figure: &Figure, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
        let anywhere = || figure.read_place(view, chart.place(pointer), chart.grain());
        runs::read_path(figure, view, pointer, &|place| chart.pixel(place)).or_else(|| Some(anywhere()))
    }

    /// Where a reading lies in it, if anywhere.
    fn locate(&self, _: &Figure, chart: &Chart, reading: &Reading) -> Option<Pixel> {
        // A curve has no height where it is undefined, and the reading then sits on the axis.
        Some(chart.pixel(reading.place).map(|it| if it.is_nan() { chart.area.bottom } else { it }))
    }
}

/// What a picture of many runs calls those that failed.
fn failure_word(scene: &Scene) -> Word {
    if scene.problem().settings.stop == StopRule::LossBelow { Word::NoTarget } else { Word::NoMinimum }
}

/// The picture for a view. The views that are text have none.
pub fn drawing(scene: &Scene, view: View) -> Option<&'static dyn Drawing> {
    let has_data = scene.loss().regression().is_some();
    Some(match view {
        View::Landscape if scene.is_curve() => &curve::Curve { has_grid: true },
        View::Landscape => &map::Map,
        View::Basins if scene.is_curve() => &basins::Strip,
        View::Basins => &basins::BasinMap,
        View::Surface if !scene.is_curve() => &surface::Surface,
        View::Data if has_data => &fit::Scatter { has_line: false },
        View::Fit if has_data && scene.loss().dimension() == 2 => &fit::Scatter { has_line: true },
        View::Fit if has_data => &fit::Predictions,
        View::Loss => &loss::LossCurve,
        View::Sweep => &sweep::Sweep,
        _ => return None,
    })
}
