//! One file for each kind of picture.

mod basins;
mod curve;
mod fit;
mod loss;
mod map;
mod runs;
mod surface;
mod sweep;

pub use basins::hues;

use super::{Figure, chart::Chart, geometry::Rect, painter::Painter};
use crate::{Scene, options::View};

pub trait Drawing {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart;
    fn backdrop(&self, figure: &Figure, painter: &mut Painter);
    fn runs(&self, figure: &Figure, painter: &mut Painter);
}

/// `None` for the views that are text.
pub fn drawing(scene: &Scene, view: View) -> Option<&'static dyn Drawing> {
    let has_data = scene.objective().regression().is_some();
    Some(match view {
        View::Landscape if scene.is_curve() => &curve::Curve { has_grid: true },
        View::Landscape => &map::Map,
        View::Basins if scene.is_curve() => &basins::Strip,
        View::Basins => &basins::BasinMap,
        View::Surface if !scene.is_curve() => &surface::Surface,
        View::Data if has_data => &fit::Scatter { has_line: false },
        View::Fit if has_data && scene.objective().dimension() == 2 => &fit::Scatter { has_line: true },
        View::Fit if has_data => &fit::Predictions,
        View::Loss => &loss::LossCurve,
        View::Sweep => &sweep::Sweep,
        _ => return None,
    })
}
