//! The few marks that every view is made of, drawn by plotters on any of its backends.

use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::geometry::{Pixel, Rect};

/// Red, green, blue and opacity.
pub type Colour = RGBAColor;
/// Whether a text starts, ends or is centred at its position.
pub type Align = HPos;

/// plotters places things on whole units, so a pixel is split into this many and the backend scaled to match.
pub const UNITS_PER_PIXEL: f64 = 8.0;
const FONT: &str = "system-ui, sans-serif";

/// A bitmap with a palette, such as a basin map.
pub struct Raster {
    /// The number of cells in each row.
    pub columns: usize,
    /// Each cell's index into the palette, row by row from the bottom left.
    pub cells: Vec<u8>,
    /// The colours, of which there are at most 256.
    pub palette: Vec<Colour>,
}

impl Raster {
    /// The rows of cells, in the order that image formats have them.
    pub fn rows_from_the_top(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.columns).rev()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }
}

/// A surface to draw on. Views use this trait and not a generic plotters backend, so that each view is compiled, and
/// downloaded, only once.
pub trait Pen {
    /// Draws a line through the points.
    fn line(&mut self, points: &[Pixel], colour: Colour, width: f64);
    /// Fills a polygon.
    fn fill(&mut self, outline: &[Pixel], colour: Colour);
    /// Fills a circle.
    fn dot(&mut self, centre: Pixel, radius: f64, colour: Colour);
    /// Writes one line of text, centred vertically on `at`.
    fn text(&mut self, text: &str, at: Pixel, align: Align, size: f64, colour: Colour);
    /// Stretches a bitmap over `area`. A view must call this before it draws anything else, because SVG puts bitmaps
    /// under all other marks.
    fn raster(&mut self, raster: &Raster, area: Rect);
}

/// A [`Pen`] that draws on a plotters backend.
pub struct PlottersPen<'a, Backend: DrawingBackend> {
    area: DrawingArea<Backend, Shift>,
    font_scale: f64,
    /// plotters paints bitmaps a pixel at a time, so each backend brings a quicker way.
    paint: &'a mut dyn FnMut(&Raster, Rect),
}

impl<'a, Backend: DrawingBackend> PlottersPen<'a, Backend> {
    /// Font sizes are multiplied by `font_scale`, and bitmaps are handed to `paint`.
    pub fn new(backend: Backend, font_scale: f64, paint: &'a mut dyn FnMut(&Raster, Rect)) -> Self {
        // plotters moves any point outside the area onto its edge. Views do their own clipping, so the area is made
        // too large to interfere. Despite its name, `shrink` can enlarge it.
        let area = backend.into_drawing_area().shrink((0, 0), (i32::MAX, i32::MAX));
        Self { area, font_scale, paint }
    }
}

fn units(length: f64) -> i32 {
    (length * UNITS_PER_PIXEL + 0.5) as i32
}

fn place([x, y]: Pixel) -> (i32, i32) {
    (units(x), units(y))
}

fn places(points: &[Pixel]) -> Vec<(i32, i32)> {
    points.iter().copied().map(place).collect()
}

// Neither a canvas nor a string can fail to take a mark, so plotters' errors are ignored.
impl<Backend: DrawingBackend> Pen for PlottersPen<'_, Backend> {
    fn line(&mut self, points: &[Pixel], colour: Colour, width: f64) {
        let _ = self.area.draw(&PathElement::new(places(points), colour.stroke_width(units(width) as u32)));
    }

    fn fill(&mut self, outline: &[Pixel], colour: Colour) {
        let _ = self.area.draw(&Polygon::new(places(outline), colour));
    }

    fn dot(&mut self, centre: Pixel, radius: f64, colour: Colour) {
        let _ = self.area.draw(&Circle::new(place(centre), units(radius), colour.filled()));
    }

    fn text(&mut self, text: &str, at: Pixel, align: Align, size: f64, colour: Colour) {
        let font = FontDesc::new(FontFamily::Name(FONT), size * UNITS_PER_PIXEL * self.font_scale, FontStyle::Normal);
        let _ = self.area.draw_text(text, &font.color(&colour).pos(Pos::new(align, VPos::Center)), place(at));
    }

    fn raster(&mut self, raster: &Raster, area: Rect) {
        (self.paint)(raster, area);
    }
}

/// An estimate of a text's width in pixels. plotters can only measure text in a DOM, and a figure must come out the
/// same without one.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |character: char| match character {
        ' ' | '.' | ',' | '(' | ')' | 'i' | 'l' | 't' | ':' | '·' | 'r' | 'f' | 'J' => 0.35,
        'm' | 'M' | 'W' | '\u{2E80}'.. => 1.0,
        '=' | '−' | '+' | '×' => 0.8,
        '₀'..='₉' => 0.42,
        _ => 0.62,
    };
    text.chars().map(ems).sum::<f64>() * size
}
