//! The marks that views share, such as axes, paths and labels. They are placed by a chart and coloured by a theme.
//! Lines and dots are clipped to the chart's plotted area, and take up space there, which labels then keep clear of.

use super::{
    chart::{Chart, TICK_SIZE},
    geometry::{Pixel, Rect, along, direction, distance},
    pen::{Align, Colour, Pen, text_width},
    space::Space,
    theme::{Role, Theme, faded},
    trail::Trail,
};
use crate::number::between;

/// The font size of labels, in pixels.
const LABEL_SIZE: f64 = 12.5;

/// What a view draws with.
pub struct Painter<'a> {
    /// Draws the marks, without clipping them.
    pub pen: &'a mut dyn Pen,
    /// Where the view and its data lie.
    pub chart: Chart,
    /// The colours and words.
    pub theme: &'a Theme,
    /// What has been drawn so far, in both layers.
    pub space: Space,
}

impl Painter<'_> {
    /// The theme's colour for a role.
    pub fn colour(&self, role: Role) -> Colour {
        self.theme.colour(role)
    }

    /// Draws the ticks, the titles and the two axis lines. With `has_grid`, each tick's line crosses the whole area.
    pub fn axes(&mut self, titles: [&str; 2], has_grid: bool) {
        let Chart { area, outer, .. } = self.chart;
        let (grid, muted, ink) = (self.colour(Role::Grid), self.colour(Role::Muted), self.colour(Role::Text));
        for (value, label) in self.chart.x_ticks() {
            let [x, _] = self.chart.pixel([value, 0.0]);
            self.pen.line(&[[x, if has_grid { area.top } else { area.bottom }], [x, area.bottom + 4.0]], grid, 1.0);
            let half = text_width(&label, TICK_SIZE) / 2.0;
            self.pen.text(&label, [x.min(outer.right - half), area.bottom + 13.0], Align::Center, TICK_SIZE, muted);
        }
        for (value, label) in self.chart.y_ticks() {
            let [_, y] = self.chart.pixel([0.0, value]);
            self.pen.line(&[[area.left - 4.0, y], [if has_grid { area.right } else { area.left }, y]], grid, 1.0);
            self.pen.text(&label, [area.left - 7.0, y], Align::Right, TICK_SIZE, muted);
        }
        let corner = [[area.left, area.top], [area.left, area.bottom], [area.right, area.bottom]];
        self.pen.line(&corner, faded(muted, 0.6), 1.0);
        self.pen.text(titles[0], [area.right, outer.bottom - 9.0], Align::Right, 13.0, ink);
        self.pen.text(titles[1], [outer.left + 8.0, outer.top + 10.0], Align::Left, 13.0, ink);
    }

    /// Writes a remark at the bottom left, if there is room beside the axis's title. If the remark explains a colour,
    /// `key` puts a patch of that colour before it.
    pub fn footnote(&mut self, text: &str, key: Option<Colour>) {
        let (left, y) = (self.chart.outer.left + 8.0, self.chart.outer.bottom - 9.0);
        if left + text_width(text, 11.0) + 85.0 > self.chart.area.right {
            return;
        }
        key.inspect(|&colour| self.block(Rect { left, top: y - 5.0, right: left + 10.0, bottom: y + 5.0 }, colour));
        let at = [if key.is_some() { left + 15.0 } else { left }, y];
        self.pen.text(text, at, Align::Left, 11.0, self.colour(Role::Muted));
    }

    /// Draws a line that lies inside the area.
    pub fn stroke(&mut self, points: &[Pixel], colour: Colour, width: f64) {
        self.pen.line(points, colour, width);
        self.space.take_line(points);
    }

    /// Draws a line through the points. A point that is NaN leaves a gap.
    pub fn line(&mut self, points: &[Pixel], colour: Colour, width: f64) {
        for stroke in Trail::through(points, self.chart.area).strokes {
            self.stroke(&stroke, colour, width);
        }
    }

    /// Draws a straight line.
    pub fn segment(&mut self, ends: [Pixel; 2], colour: Colour, width: f64) {
        self.chart.area.clip(ends).inspect(|ends| self.stroke(ends, colour, width));
    }

    /// Draws a dashed straight line.
    pub fn dashed(&mut self, ends: [Pixel; 2], colour: Colour, width: f64) {
        let Some([from, to]) = self.chart.area.clip(ends) else { return };
        let (heading, length) = (direction([to[0] - from[0], to[1] - from[1]]), distance(from, to));
        self.space.take_line(&[from, to]);
        for start in (0..(length / 9.0).ceil() as usize).map(|dash| dash as f64 * 9.0) {
            self.pen.line(&[along(from, heading, start), along(from, heading, length.min(start + 4.0))], colour, width);
        }
    }

    /// Draws a run's path: a line, with a dot at each step that has room for one.
    pub fn path(&mut self, trail: &Trail, colour: Colour) {
        trail.strokes.iter().for_each(|stroke| self.stroke(stroke, colour, 1.75));
        trail.marks.iter().for_each(|&mark| self.pen.dot(mark, 2.75, colour));
    }

    /// Draws an arrow, as far as it lies inside the area. Returns points along it, for its label.
    pub fn arrow(&mut self, [from, to]: [Pixel; 2], colour: Colour, width: f64) -> Vec<Pixel> {
        let Some([tail, tip]) = self.chart.area.clip([from, to]) else { return Vec::new() };
        let (heading, length) = (direction([tip[0] - tail[0], tip[1] - tail[1]]), distance(tail, tip));
        let head = (5.0 + 2.0 * width).min(0.6 * length);
        if length >= 4.0 {
            self.stroke(&[tail, along(tip, heading, -0.8 * head)], colour, width);
            self.arrowhead(tip, heading, head, colour);
        }
        [1.0, 0.5, 0.75, 0.25].map(|share| between(tail, tip, share)).into()
    }

    /// Draws a filled circle, if its centre is inside the area.
    pub fn dot(&mut self, at: Pixel, radius: f64, colour: Colour) {
        if self.chart.area.contains(at) {
            self.pen.dot(at, radius, colour);
            self.space.take(Rect::around(at, [1.5 * radius; 2]));
        }
    }

    /// Draws a dot with a rim in the background colour, so that it stands out from what lies under it.
    pub fn bead(&mut self, at: Pixel, radius: f64, colour: Colour) {
        self.dot(at, radius + 1.5, self.colour(Role::Background));
        self.dot(at, radius, colour);
    }

    /// Draws a hollow dot.
    pub fn ring(&mut self, at: Pixel, radius: f64, colour: Colour) {
        self.bead(at, radius, colour);
        self.dot(at, radius - 2.5, self.colour(Role::Background));
    }

    /// Draws a triangle that points along the unit vector `heading`.
    pub fn arrowhead(&mut self, tip: Pixel, heading: Pixel, size: f64, colour: Colour) {
        let (base, side) = (along(tip, heading, -size), [-heading[1], heading[0]]);
        self.pen.fill(&[tip, along(base, side, 0.45 * size), along(base, side, -0.45 * size)], colour);
        self.space.take(Rect::around(between(tip, base, 0.5), [size; 2]));
    }

    /// Draws an arrowhead at the area's edge, towards a point that lies outside, and returns where.
    pub fn pointer(&mut self, [x, y]: Pixel, colour: Colour) -> Option<Pixel> {
        let tip = self.chart.area.inset(2.0).nearest_to([x, y]);
        let heading = direction([x - tip[0], y - tip[1]].map(|beyond| beyond.clamp(-1.0, 1.0)));
        (heading[0] + heading[1]).is_finite().then(|| {
            self.arrowhead(tip, heading, 14.0, colour);
            along(tip, heading, -7.0)
        })
    }

    /// Writes a label beside one of the anchors, where it covers nothing. Returns whether there was room.
    pub fn label(&mut self, text: &str, anchors: &[Pixel], colour: Colour) -> bool {
        let Some((rect, anchor)) = self.space.room_beside(anchors, label_size(text)) else { return false };
        let edge = rect.nearest_to(anchor);
        if distance(edge, anchor) > 20.0 {
            self.pen.line(&[between(anchor, edge, 0.15), edge], faded(colour, 0.6), 1.0);
        }
        self.write_in(rect, text, colour);
        true
    }

    /// Writes a label that needs no anchor, as near to a point as there is room.
    pub fn caption(&mut self, text: &str, near: Pixel, colour: Colour) {
        self.space.room_nearest(near, label_size(text)).inspect(|&rect| self.write_in(rect, text, colour));
    }

    /// A patch of the background colour keeps the text readable over contours and grid lines.
    fn write_in(&mut self, rect: Rect, text: &str, colour: Colour) {
        let ([_, y], radius) = (rect.centre(), rect.height() / 2.0);
        let patch = faded(self.colour(Role::Background), 0.8);
        self.pen.line(&[[rect.left + radius, y], [rect.right - radius, y]], patch, rect.height());
        self.pen.text(text, rect.centre(), Align::Center, LABEL_SIZE, self.theme.legible(colour));
        self.space.take(rect);
    }

    /// Fills a box.
    pub fn block(&mut self, rect: Rect, colour: Colour) {
        self.pen.fill(&rect.corners(), colour);
    }
}

fn label_size(text: &str) -> [f64; 2] {
    [text_width(text, LABEL_SIZE) + 8.0, 16.0]
}
