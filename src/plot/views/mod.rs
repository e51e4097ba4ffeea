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

use super::{Figure, chart::Chart, geometry::Rect, painter::Painter, theme::Word};
use crate::{Scene, StopRule, options::View};

/// One kind of picture.
pub trait Drawing {
    /// Its axes, and where they go within `outer`.
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart;
    /// Draws what depends on neither the start nor the step. A canvas keeps that from frame to frame.
    fn backdrop(&self, figure: &Figure, painter: &mut Painter);
    /// Draws the rest.
    fn runs(&self, figure: &Figure, painter: &mut Painter);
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
