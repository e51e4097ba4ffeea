//! Figures, drawn by plotters on a canvas or as SVG.

pub(crate) mod axis;
pub(crate) mod chart;
pub(crate) mod contour;
pub(crate) mod geometry;
mod height_scale;
mod names;
mod painter;
pub(crate) mod pen;
mod png;
pub(crate) mod poster;
pub(crate) mod reading;
pub(crate) mod space;
pub mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod trail;
mod views;

use chart::Chart;
use geometry::{Pixel, Rect};
use painter::Painter;
use pen::{Colour, Pen};
use reading::Reading;
use space::Space;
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
    pub reading: Option<Reading>,
    /// Whether a rougher backdrop will do, because a drag is about to replace it.
    pub is_hurried: bool,
}

/// A view comes in two layers, so that a drag or an animation need only redraw the upper one.
impl Figure<'_> {
    /// Where a view's data goes within `outer`. `None` if the view is not a picture, or has no room.
    pub fn chart(&self, view: View, outer: Rect) -> Option<Chart> {
        Some(views::drawing(self.scene, view)?.chart(self, outer)).filter(Chart::has_room)
    }

    /// Draws the lower layer, which does not depend on the step. Returns the space that it has taken.
    pub fn draw_backdrop(&self, view: View, chart: Chart, pen: &mut dyn Pen) -> Space {
        let mut painter = Painter { pen, chart, theme: self.theme, space: Space::new(chart.area) };
        views::drawing(self.scene, view).inspect(|drawing| drawing.backdrop(self, &mut painter));
        painter.space
    }

    /// Draws the upper layer, over a backdrop that has taken `space`.
    pub fn draw_runs(&self, view: View, chart: Chart, pen: &mut dyn Pen, space: &Space) {
        let Some(drawing) = views::drawing(self.scene, view) else { return };
        let painter = &mut Painter { pen, chart, theme: self.theme, space: space.clone() };
        drawing.runs(self, painter);
        if let Some(reading) = &self.reading
            && let Some(at) = drawing.locate(self, &chart, reading)
        {
            self.mark(view, reading, at, painter);
        }
    }

    /// The numbers that a view's backdrop depends on, besides the loss and the chart.
    pub fn backdrop_inputs(&self, view: View) -> Vec<f64> {
        views::drawing(self.scene, view).map_or(Vec::new(), |drawing| drawing.backdrop_inputs(self))
    }

    /// What a pointer at a pixel of a view asks about.
    pub fn read(&self, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
        views::drawing(self.scene, view)
            .filter(|_| chart.area.inset(-4.0).contains(pointer))?
            .read(self, view, chart, pointer)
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
