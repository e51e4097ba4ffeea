//! A chart is two axes laid over a box on the screen. It turns data coordinates into pixels.

use super::{
    axis::Axis,
    geometry::{Pixel, Rect},
    pen::text_width,
};
use crate::span::Span;

/// The font size of the ticks' labels, in pixels.
pub const TICK_SIZE: f64 = 12.0;

/// Where a view's data goes on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chart {
    /// The box of the whole view, labels included.
    pub outer: Rect,
    /// The box in which the data is plotted.
    pub area: Rect,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
}

impl Chart {
    /// Lays the axes out in `outer`, with margins for their labels.
    pub fn new(outer: Rect, x: Axis, y: Axis) -> Self {
        let area = Rect { top: outer.top + 26.0, right: outer.right - 14.0, bottom: outer.bottom - 40.0, ..outer };
        let mut chart = Self { outer, area, x, y };
        let widest = Span::of(chart.y_ticks().iter().map(|(_, label)| text_width(label, TICK_SIZE))).high;
        // The margin grows in coarse steps, so that the chart stays still while its labels change.
        chart.area.left += if widest < 26.0 { 36.0 } else { (widest / 24.0).ceil() * 24.0 + 8.0 };
        chart
    }

    /// Whether there is room to draw anything.
    pub fn has_room(&self) -> bool {
        self.area.width() >= 20.0 && self.area.height() >= 20.0
    }

    /// The value and label of each tick on the x axis. Where labels would overlap, some are left empty.
    pub fn x_ticks(&self) -> Vec<(f64, String)> {
        let mut ticks = self.x.ticks(self.area.width() / 45.0);
        let widest = Span::of(ticks.iter().map(|(_, label)| text_width(label, TICK_SIZE))).high;
        let crowding = ((widest + 8.0) * ticks.len() as f64 / self.area.width()).ceil().max(1.0) as usize;
        ticks.iter_mut().enumerate().filter(|(index, _)| index % crowding != 0).for_each(|(_, tick)| tick.1.clear());
        ticks
    }

    /// The value and label of each tick on the y axis.
    pub fn y_ticks(&self) -> Vec<(f64, String)> {
        self.y.ticks(self.area.height() / 36.0)
    }

    /// The ranges of the x and y axes.
    pub fn spans(&self) -> [Span; 2] {
        [self.x.span, self.y.span]
    }

    /// The pixel at which a point of data lies.
    pub fn pixel(&self, place: [f64; 2]) -> Pixel {
        let mut places = [place];
        self.turn_into_pixels(&mut places);
        places[0]
    }

    /// Turns points of data into pixels, in place.
    pub fn turn_into_pixels(&self, places: &mut [[f64; 2]]) {
        // The fraction is kept finite, so that a line towards an overflowing point still has a direction.
        let fraction = |axis: &Axis, value: f64| axis.span.fraction(value).clamp(-1e300, 1e300);
        for [x, y] in places {
            *x = self.area.left + fraction(&self.x, *x) * self.area.width();
            *y = self.area.bottom - fraction(&self.y, *y) * self.area.height();
        }
    }

    /// The point of data that lies at a pixel.
    pub fn place(&self, [x, y]: Pixel) -> [f64; 2] {
        [
            self.x.span.at((x - self.area.left) / self.area.width()),
            self.y.span.at((self.area.bottom - y) / self.area.height()),
        ]
    }

    /// How much of each axis one pixel covers.
    pub fn grain(&self) -> [f64; 2] {
        [self.x.span.length() / self.area.width(), self.y.span.length() / self.area.height()]
    }

    /// Whether the axes' ranges are close enough to share one scale. With equal scales, a step of descent is seen to
    /// leave its contour at a right angle.
    fn suits_equal_scales(&self) -> bool {
        self.has_room() && Span::new(1.0 / 2.6, 2.6).contains(self.x.span.length() / self.y.span.length())
    }

    /// Shows more of one axis, to give both the same scale.
    pub fn widened_to_equal_scales(mut self) -> Self {
        if self.suits_equal_scales() {
            let grain = self.grain()[0].max(self.grain()[1]);
            self.x = Axis::linear(Span::around(self.x.span.at(0.5), grain * self.area.width() / 2.0));
            self.y = Axis::linear(Span::around(self.y.span.at(0.5), grain * self.area.height() / 2.0));
        }
        self
    }

    /// Uses less of the box's width, to give both axes the same scale.
    pub fn narrowed_to_equal_scales(mut self) -> Self {
        if self.suits_equal_scales() {
            let spare = (self.area.width() - self.x.span.length() / self.grain()[1]).max(0.0) / 2.0;
            (self.area.left, self.area.right) = (self.area.left + spare, self.area.right - spare);
            (self.outer.left, self.outer.right) = (self.outer.left + spare, self.outer.right - spare);
        }
        self
    }
}
