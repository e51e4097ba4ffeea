//! Figures, drawn by plotters on a canvas or as SVG.

pub(crate) mod axis;
pub(crate) mod chart;
pub(crate) mod contour;
pub(crate) mod geometry;
mod height_scale;
mod painter;
pub(crate) mod pen;
mod png;
pub(crate) mod poster;
pub mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod trail;
mod views;

use chart::Chart;
use geometry::Rect;
use painter::Painter;
use pen::{Colour, Pen};
pub(crate) use theme::Theme;
pub(crate) use views::hues;

use crate::{Scene, options::View, scene::Maps};

/// A scene at one step, ready to draw.
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    pub scene: &'a Scene,
    pub maps: &'a Maps,
    pub theme: &'a Theme,
    /// A run that has fewer steps is shown at its end.
    pub step: usize,
}

/// A view comes in two layers, so that a drag or an animation need only redraw the upper one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    /// What depends on neither the start nor the step.
    Backdrop,
    Runs,
}

impl Figure<'_> {
    /// Where a view's data goes within `outer`. `None` if the view is not a picture, or has no room.
    pub fn chart(&self, view: View, outer: Rect) -> Option<Chart> {
        Some(views::drawing(self.scene, view)?.chart(self, outer)).filter(Chart::has_room)
    }

    pub fn draw(&self, view: View, layer: Layer, chart: Chart, pen: &mut dyn Pen) {
        let painter = &mut Painter { pen, chart, theme: self.theme };
        match (views::drawing(self.scene, view), layer) {
            (Some(drawing), Layer::Backdrop) => drawing.backdrop(self, painter),
            (Some(drawing), Layer::Runs) => drawing.runs(self, painter),
            (None, _) => {}
        }
    }

    /// The colour of a run. The reader's is number 0, and so is any that the scene does not have.
    pub fn colour_of(&self, run: usize) -> Colour {
        self.theme.run(self.scene.colours.get(run).copied().unwrap_or(0))
    }

    /// Whether a view shows each θ as a line through the data.
    pub fn shows_lines(&self, view: View) -> bool {
        view == View::Fit && self.scene.loss().dimension() == 2 && !self.scene.shown_runs().is_empty()
    }

    /// Where the reader's start lies in a view's coordinates, if the view is one of starts.
    pub fn start_in(&self, view: View) -> Option<[f64; 2]> {
        let run = self.scene.shown_runs().first().filter(|_| matches!(view, View::Landscape | View::Basins))?;
        Some(self.scene.place(run, 0))
    }
}
