//! The marks that views share, such as axes, paths and labels. They are placed by a chart and coloured by a theme.
//! Lines and dots are clipped to the chart's plotted area.

use super::{
    chart::{Chart, TICK_SIZE},
    geometry::{Pixel, Rect, along, direction},
    pen::{Align, Colour, Pen, text_width},
    theme::{Role, Theme, faded},
    trail::Trail,
};

/// What a view draws with.
pub struct Painter<'a> {
    /// Draws the marks, without clipping them.
    pub pen: &'a mut dyn Pen,
    /// Where the view and its data lie.
    pub chart: Chart,
    /// The colours and words.
    pub theme: &'a Theme,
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
        self.pen.text(titles[0], [area.centre()[0], outer.bottom - 9.0], Align::Center, 13.0, ink);
        self.pen.text(titles[1], [outer.left + 8.0, outer.top + 10.0], Align::Left, 13.0, ink);
    }

    /// Writes a remark at the bottom left. If the remark explains a colour, `key` puts a patch of that colour before
    /// it.
    pub fn footnote(&mut self, text: &str, key: Option<Colour>) {
        let clear_of_the_title = self.chart.area.centre()[0] - text_width(text, 11.0) - 30.0;
        let (left, y) = ((self.chart.outer.left + 8.0).min(clear_of_the_title.max(8.0)), self.chart.outer.bottom - 9.0);
        key.inspect(|&colour| self.block(Rect { left, top: y - 5.0, right: left + 10.0, bottom: y + 5.0 }, colour));
        let at = [if key.is_some() { left + 15.0 } else { left }, y];
        self.pen.text(text, at, Align::Left, 11.0, self.colour(Role::Muted));
    }

    /// Draws a line through the points. A point that is NaN leaves a gap.
    pub fn line(&mut self, points: &[Pixel], colour: Colour, width: f64) {
        for stroke in Trail::through(points, self.chart.area).strokes {
            self.pen.line(&stroke, colour, width);
        }
    }

    /// Draws a straight line.
    pub fn segment(&mut self, ends: [Pixel; 2], colour: Colour, width: f64) {
        self.chart.area.clip(ends).inspect(|ends| self.pen.line(ends, colour, width));
    }

    /// Draws a dashed straight line.
    pub fn dashed(&mut self, ends: [Pixel; 2], colour: Colour, width: f64) {
        let Some([from, to]) = self.chart.area.clip(ends) else { return };
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let (heading, length) = (direction([across, down]), (across * across + down * down).sqrt());
        for start in (0..(length / 9.0).ceil() as usize).map(|dash| dash as f64 * 9.0) {
            self.pen.line(&[along(from, heading, start), along(from, heading, length.min(start + 4.0))], colour, width);
        }
    }

    /// Draws a run's path: a line, with a + at each step that has room for one.
    pub fn history(&mut self, points: &[Pixel], colour: Colour) {
        let trail = Trail::through(points, self.chart.area);
        trail.strokes.iter().for_each(|stroke| self.pen.line(stroke, colour, 1.5));
        for [x, y] in trail.marks {
            self.pen.line(&[[x - 4.0, y], [x + 4.0, y], [x, y], [x, y - 4.0], [x, y + 4.0]], colour, 1.25);
        }
    }

    /// Draws a filled circle, if its centre is inside the area.
    pub fn dot(&mut self, at: Pixel, radius: f64, colour: Colour) {
        if self.chart.area.contains(at) {
            self.pen.dot(at, radius, colour);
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
    }

    /// Draws an arrowhead at the area's edge, towards a point that lies outside. Returns a place for its label, or
    /// `None` if the point needs no arrow.
    pub fn pointer(&mut self, [x, y]: Pixel, colour: Colour) -> Option<Pixel> {
        let area = self.chart.area.inset(2.0);
        let tip = [x.clamp(area.left, area.right), y.clamp(area.top, area.bottom)];
        let heading = direction([x - tip[0], y - tip[1]].map(|beyond| beyond.clamp(-1.0, 1.0)));
        (heading[0] + heading[1]).is_finite().then(|| {
            self.arrowhead(tip, heading, 14.0, colour);
            along(tip, heading, if heading[1] == 0.0 { -70.0 } else { -34.0 })
        })
    }

    /// Writes a label on a patch of the background colour. The label is moved, if need be, to stay inside the area.
    pub fn tag(&mut self, text: &str, [x, y]: Pixel, colour: Colour) {
        let (area, half) = (self.chart.area.inset(10.0), text_width(text, 12.0) / 2.0);
        let [x, y] = [x.min(area.right - half).max(area.left + half), y.min(area.bottom).max(area.top)];
        self.pen.line(&[[x - half + 3.0, y], [x + half - 3.0, y]], faded(self.colour(Role::Background), 0.85), 17.0);
        self.pen.text(text, [x, y], Align::Center, 12.0, colour);
    }

    /// Fills a box.
    pub fn block(&mut self, rect: Rect, colour: Colour) {
        self.pen.fill(&rect.corners(), colour);
    }
}
