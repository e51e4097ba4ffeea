//! The loss of two variables as a surface, with the runs lying on it, and their shadows among the contours on the floor.
//!
//! Seen from above, higher ground can hide lower ground, but never the other way round. So the surface is painted in level
//! bands from the bottom up, which needs no sorting by depth and gives it smooth edges.

mod camera;
mod relief;

use camera::{Camera, FLOOR, Spot};
use relief::{Relief, SIDE};

use super::{Drawing, map, runs};
use crate::{
    number::between,
    options::{Spacing, View},
    plot::{
        Figure,
        chart::Chart,
        contour,
        geometry::{Pixel, Rect, along, direction, distance},
        painter::Painter,
        pen::{Align, Colour, text_width},
        reading::Reading,
        theme::{Role, Word, faded},
        trail::Trail,
    },
};

/// The surface is painted in this many level bands: at rest, and while it is turned.
const BANDS: [usize; 2] = [28, 9];
/// The most pieces that a path is cut into, so that it can lie on the surface.
const MOST_PIECES: f64 = 400.0;

pub struct Surface;

/// The surface of one figure, and how it is seen.
struct Sight {
    relief: Relief,
    camera: Camera,
    chart: Chart,
}

impl Drawing for Surface {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        Chart { area: outer, ..map::chart(figure, outer) }
    }

    fn backdrop_inputs(&self, figure: &Figure) -> Vec<f64> {
        let (options, spans) = (&figure.scene.options.figure, map::chart(figure, Rect::sized(0.0, 0.0)).spans());
        let top = Relief::new(figure, spans).map_or(0.0, |relief| relief.heights.high);
        vec![options.camera[0], options.camera[1], top, f64::from(options.height_axis == Spacing::Log)]
    }

    fn backdrop(&self, figure: &Figure, painter: &mut Painter) {
        let Some(sight) = Sight::of(figure, &painter.chart) else { return };
        sight.draw_axes(figure, painter);
        sight.draw_ground(painter, figure.is_hurried);
    }

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let Some(sight) = Sight::of(figure, &painter.chart) else { return };
        let (scene, mut lines) = (figure.scene, Vec::new());
        for (index, run) in scene.shown_runs().iter().enumerate().rev() {
            let colour = figure.colour_of(index);
            lines.push(sight.draw_path(painter, scene.track(run, 0..=figure.step), colour));
            painter.ring(sight.pixel(scene.place(run, 0)), 6.5, colour);
            painter.bead(sight.pixel(scene.place(run, figure.step)), 4.5, colour);
        }
        runs::name(figure, painter, lines.iter().rev().map(Vec::as_slice));
    }

    fn read(&self, figure: &Figure, view: View, chart: &Chart, pointer: Pixel) -> Option<Reading> {
        let (sight, spans) = (Sight::of(figure, chart)?, chart.spans());
        runs::read_path(figure, view, pointer, &|place| sight.pixel(place)).or_else(|| {
            let [x, y, _] = sight.relief.seen_at(&sight.camera, pointer, 0.0)?;
            Some(figure.read_place(view, [spans[0].at(x), spans[1].at(y)], spans.map(|span| span.length() / 200.0)))
        })
    }

    fn locate(&self, figure: &Figure, chart: &Chart, reading: &Reading) -> Option<Pixel> {
        Some(Sight::of(figure, chart)?.pixel(reading.place)).filter(|[_, y]| y.is_finite())
    }
}

impl Sight {
    fn of(figure: &Figure, chart: &Chart) -> Option<Self> {
        let camera = Camera::new(figure.scene.options.figure.camera, chart.outer);
        Some(Self { relief: Relief::new(figure, chart.spans())?, camera, chart: *chart })
            .filter(|it| it.camera.zoom() > 10.0)
    }

    fn on_floor(&self, place: [f64; 2]) -> [f64; 2] {
        [self.chart.x.span.fraction(place[0]), self.chart.y.span.fraction(place[1])]
    }

    /// The spot above a place on the floor. Its rise is NaN where the surface is cut off.
    fn above(&self, place: [f64; 2]) -> Spot {
        let [x, y, rise] = self.relief.above(place);
        [x, y, if rise <= 1.02 { rise } else { f64::NAN }]
    }

    /// Where a place of the landscape is drawn. It is NaN where there is no surface.
    fn pixel(&self, place: [f64; 2]) -> Pixel {
        self.camera.pixel(self.above(self.on_floor(place)))
    }

    fn draw_ground(&self, painter: &mut Painter, is_hurried: bool) {
        // A canvas has a quicker way to draw a line that is under one of the screen's pixels wide.
        let (bands, fineness) = (BANDS[usize::from(is_hurried)], if is_hurried { 0.33 } else { 1.0 });
        let (Self { relief, camera, .. }, theme) = (self, painter.theme);
        let on_floor = |point: [f64; 2]| point.map(|it| it / (SIDE - 1) as f64);
        let at_rise = |points: &[[f64; 2]], rise: f64| -> Vec<Pixel> {
            points.iter().map(|&point| on_floor(point)).map(|[x, y]| camera.pixel([x, y, rise])).collect()
        };
        let ticks: Vec<f64> = relief.ticks().into_iter().map(|(rise, _)| rise).filter(|&rise| rise > 0.02).collect();
        let (contours, ink) =
            (contour::contours(&relief.rises, SIDE, &ticks), theme.legible(painter.colour(Role::Curve)));
        contours.iter().for_each(|line| painter.pen.line(&at_rise(&line.points, FLOOR), faded(ink, 0.45), fineness));

        // The last band reaches just past 1, so that it holds ground which is level at that very height.
        let tops: Vec<f64> = (1..=bands).map(|band| (1.0 + 1e-9) * band as f64 / bands as f64).collect();
        let (seams, mut below) = (contour::contours(&relief.rises, SIDE, &tops), Vec::<Vec<Pixel>>::new());
        for (band, rings) in contour::outlines(&relief.rises, SIDE, &tops).into_iter().enumerate() {
            // An outline is level, except where it runs along the border or the edge of the domain.
            let lift = |&point: &[f64; 2]| {
                let node = point.map(f64::round);
                let is_on_an_edge = distance(point, node) < 1e-6;
                let own = relief.rises[(node[1] as usize).min(SIDE - 1) * SIDE + (node[0] as usize).min(SIDE - 1)];
                let [x, y] = on_floor(point);
                camera.pixel([x, y, if is_on_an_edge { own.min(tops[band]) } else { tops[band] }])
            };
            let rings: Vec<Vec<Pixel>> = rings.iter().map(|ring| ring.iter().map(lift).collect()).collect();
            let colour = theme.ground(0.8 * band as f64 / (bands - 1) as f64);
            // The outline below runs the other way round, which leaves its ground out. A stroke hides the seam.
            below.iter_mut().for_each(|ring| ring.reverse());
            if !rings.is_empty() {
                painter.pen.fill(&contour::joined(rings.iter().cloned().chain(below)), colour);
            }
            for line in seams.iter().filter(|line| line.level == band) {
                painter.pen.line(&at_rise(&line.points, tops[band]), colour, 1.5 * fineness);
            }
            for line in contours
                .iter()
                .filter(|line| (ticks[line.level] * bands as f64 + 1.0).min(bands as f64 - 1.0) as usize == band)
            {
                painter.pen.line(&at_rise(&line.points, ticks[line.level]), faded(ink, 0.45), fineness);
            }
            below = rings;
        }
        for line in seams.iter().filter(|line| line.level == bands - 1) {
            painter.pen.line(&at_rise(&line.points, 1.0), faded(ink, 0.8), 1.25);
        }
    }

    /// Draws a path and its shadow. What the surface hides of the path is faint. Returns the path's strokes.
    fn draw_path(&self, painter: &mut Painter, mut track: Vec<[f64; 2]>, colour: Colour) -> Vec<Vec<Pixel>> {
        let side = self.camera.zoom();
        track.iter_mut().for_each(|place| *place = self.on_floor(*place).map(|it| it * side));
        let trail = Trail::through(&track, Rect::sized(side, side));
        let segments = || trail.strokes.iter().flat_map(|stroke| stroke.windows(2));
        let length = (segments().map(|ends| distance(ends[0], ends[1])).sum::<f64>() / MOST_PIECES).max(5.0);
        let is_seen = |spot: Spot| self.relief.seen_at(&self.camera, self.camera.pixel(spot), spot[2] + 0.06).is_none();

        let mut strokes = Vec::new();
        for stroke in &trail.strokes {
            let pieces = stroke.windows(2).flat_map(|ends| {
                let count = (distance(ends[0], ends[1]) / length) as usize + 1;
                (1..=count).map(move |piece| between(ends[0], ends[1], piece as f64 / count as f64))
            });
            let spots: Vec<Spot> =
                [stroke[0]].into_iter().chain(pieces).map(|at| self.above(at.map(|it| it / side))).collect();
            let pixel = |spot: Spot, is_shown: bool| if is_shown { self.camera.pixel(spot) } else { [f64::NAN; 2] };
            let shadow: Vec<Pixel> =
                spots.iter().map(|&[x, y, _]| pixel([x, y, FLOOR], is_seen([x, y, FLOOR]))).collect();
            let [whole, seen]: [Vec<Pixel>; 2] =
                [false, true].map(|hides| spots.iter().map(|&spot| pixel(spot, !hides || is_seen(spot))).collect());
            for (points, colour, width) in
                [(&shadow, faded(colour, 0.4), 1.5), (&whole, faded(colour, 0.45), 1.5), (&seen, colour, 2.0)]
            {
                let visible = points.split(|[_, y]| y.is_nan()).filter(|part| part.len() > 1);
                visible.for_each(|part| painter.stroke(part, colour, width));
            }
            strokes.extend(whole.split(|[_, y]| y.is_nan()).map(Vec::from));
        }
        let marks = trail.marks.iter().map(|at| self.above(at.map(|it| it / side))).filter(|&spot| is_seen(spot));
        marks.for_each(|spot| painter.dot(self.camera.pixel(spot), 2.75, colour));
        strokes
    }

    /// The floor and the two far walls, with ticks along the edges that face the reader and up the left side.
    fn draw_axes(&self, figure: &Figure, painter: &mut Painter) {
        let (camera, outer) = (&self.camera, self.chart.outer);
        let [grid, muted, ink] = [Role::Grid, Role::Muted, Role::Text].map(|role| painter.colour(role));
        let write = |painter: &mut Painter, text: &str, at: Pixel, size: f64, colour: Colour| {
            let size_in_pixels = [text_width(text, size), size];
            let rect =
                Rect::around(outer.inset(size_in_pixels[0].max(size) / 2.0 + 1.0).nearest_to(at), size_in_pixels);
            if painter.space.is_free(rect) {
                painter.pen.text(text, rect.centre(), Align::Center, size, colour);
                painter.space.take(rect);
            }
        };
        let mut corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let farthest =
            (0..4).fold(0, |best, it| if camera.depth(corners[it]) > camera.depth(corners[best]) { it } else { best });
        corners.rotate_left(farthest);
        let [far, left, near, right] = corners;
        let up = |[x, y]: [f64; 2], rise: f64| camera.pixel([x, y, rise]);

        let ticks = self.relief.ticks();
        ticks.iter().for_each(|&(rise, _)| painter.pen.line(&[left, far, right].map(|it| up(it, rise)), grid, 1.0));
        painter.pen.line(&[left, far, right].map(|it| up(it, FLOOR)), grid, 1.0);
        [far, right].into_iter().for_each(|it| painter.pen.line(&[up(it, FLOOR), up(it, 1.0)], grid, 1.0));
        painter.pen.line(&[up(left, 1.0), up(left, FLOOR), up(near, FLOOR), up(right, FLOOR)], faded(muted, 0.6), 1.0);

        let is_log = figure.scene.options.figure.height_axis == Spacing::Log;
        let title = if is_log { format!("J ({})", figure.theme.word(Word::LogScale)) } else { "J".into() };
        // The title ends above its axis, since the surface may rise just to the right of that.
        let [x, y] = up(left, 1.0);
        write(painter, &title, [x - text_width(&title, 13.0) / 2.0, y - 18.0], 13.0, ink);
        for (rise, text) in &ticks {
            let at = up(left, *rise);
            painter.pen.line(&[at, along(at, [-1.0, 0.0], 4.0)], muted, 1.0);
            write(painter, text, along(at, [-1.0, 0.0], 8.0 + text_width(text, 11.0) / 2.0), 11.0, muted);
        }
        for (axis, name) in runs::axis_names(figure).iter().enumerate() {
            let on_edge = |share: f64| if axis == 0 { [share, near[1]] } else { [near[0], share] };
            let [middle, centre] = [on_edge(0.5), [0.5, 0.5]].map(|it| up(it, FLOOR));
            let outwards = direction([middle[0] - centre[0], middle[1] - centre[1] + 0.01]);
            let beside = |at: Pixel, gap: f64, text: &str| {
                [at[0] + outwards[0] * (gap + text_width(text, 11.0) / 2.0), at[1] + outwards[1] * (gap + 6.0)]
            };
            let scale = [self.chart.x, self.chart.y][axis];
            for (value, text) in scale.ticks(camera.zoom() / 50.0) {
                let at = up(on_edge(scale.span.fraction(value)), FLOOR);
                painter.pen.line(&[at, along(at, outwards, 4.0)], muted, 1.0);
                write(painter, &text, beside(at, 8.0, &text), 11.0, muted);
            }
            write(painter, name, beside(middle, 36.0, name), 13.0, ink);
        }
    }
}
