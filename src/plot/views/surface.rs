//! The loss of two variables as a surface, with the runs lying on it.

use super::{Drawing, map, runs};
use crate::{
    number::between,
    number::{ranking, to_grain},
    plot::{
        Figure,
        axis::label,
        chart::Chart,
        geometry::{Pixel, Rect},
        height_scale::HeightScale,
        painter::Painter,
        pen::{Align, Colour},
        theme::{Role, Word, faded},
        trail::Trail,
    },
    scene::Plane,
};

/// The number of tiles along each side.
const TILES: usize = 26;
/// The box's height, where its floor is 1 by 1.
const RISE: f64 = 0.5;
const MOST_PIECES: usize = 1_200;

pub struct Surface;

/// Looks at the unit box without perspective.
struct Camera {
    turn: (f64, f64),
    tilt: (f64, f64),
    centre: Pixel,
    zoom: f64,
}

impl Camera {
    fn new([turn, tilt]: [f64; 2], outer: Rect) -> Self {
        let [turn, tilt] = [turn, tilt.clamp(5.0, 90.0)].map(|angle| libm::sincos(angle.to_radians()));
        let tallest = std::f64::consts::SQRT_2 * tilt.0 + RISE * tilt.1;
        Self { turn, tilt, centre: outer.centre(), zoom: (outer.width() / 1.55).min((outer.height() - 24.0) / tallest) }
    }

    /// How far back a place on the floor lies. On a height field, that alone decides what hides what.
    fn depth(&self, [x, y]: [f64; 2]) -> f64 {
        (x - 0.5) * self.turn.0 + (y - 0.5) * self.turn.1
    }

    fn pixel(&self, [x, y]: [f64; 2], level: f64) -> Pixel {
        let across = (x - 0.5) * self.turn.1 - (y - 0.5) * self.turn.0;
        let up = self.depth([x, y]) * self.tilt.0 + (level - 0.5) * RISE * self.tilt.1;
        [self.centre[0] + across * self.zoom, self.centre[1] - up * self.zoom]
    }
}

enum Shape {
    Tile([Pixel; 4]),
    Piece([Pixel; 2]),
}

/// Shapes and their depths. plotters does not sort them, so they are gathered and then drawn from the back.
#[derive(Default)]
struct Pile {
    shapes: Vec<(Shape, Colour)>,
    depths: Vec<f64>,
}

impl Pile {
    fn add(&mut self, shape: Shape, colour: Colour, depth: f64) {
        let corners: &[Pixel] = match &shape {
            Shape::Tile(corners) => corners,
            Shape::Piece(ends) => ends,
        };
        if corners.iter().all(|[_, y]| y.is_finite()) {
            self.shapes.push((shape, colour));
            self.depths.push(-depth);
        }
    }

    fn draw(&self, painter: &mut Painter) {
        for index in ranking(&self.depths) {
            match &self.shapes[index] {
                (Shape::Tile(corners), colour) => painter.pen.fill(corners, *colour),
                (Shape::Piece(ends), colour) => painter.pen.line(ends, *colour, 2.0),
            }
        }
    }
}

impl Drawing for Surface {
    fn chart(&self, figure: &Figure, outer: Rect) -> Chart {
        Chart { area: outer, ..map::chart(figure, outer) }
    }

    fn backdrop(&self, _: &Figure, _: &mut Painter) {}

    fn runs(&self, figure: &Figure, painter: &mut Painter) {
        let (scene, theme, spans) = (figure.scene, figure.theme, painter.chart.spans());
        let camera = Camera::new(scene.options.figure.camera, painter.chart.outer);
        floor(figure, painter, &camera);
        let (plane, tiles) = (Plane::of(scene.problem()), TILES);
        let heights = plane.heights(spans, [tiles + 1; 2]);
        let Some(height_scale) = HeightScale::of(&heights) else { return };

        let mut pile = Pile::default();
        let levels: Vec<f64> = heights.iter().map(|&height| height_scale.level(height)).collect();
        for (column, row) in (0..tiles * tiles).map(|tile| (tile % tiles, tile / tiles)) {
            let place = |[i, j]: [usize; 2]| [column + i, row + j].map(|index| index as f64 / tiles as f64);
            let level = |[i, j]: [usize; 2]| levels[(row + j) * (tiles + 1) + column + i];
            let corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
            let [near, _, far, _] = corners.map(level);
            let shade = 0.72 - 0.28 * (near + far) + (1.2 * (near - far)).clamp(-0.14, 0.14);
            let tile = Shape::Tile(corners.map(|corner| camera.pixel(place(corner), level(corner))));
            let depth = camera.depth(between(place([0, 0]), place([1, 1]), 0.5));
            pile.add(tile, theme.tint(theme.colour(Role::Curve), shade), depth);
        }

        let lift =
            |[x, y]: [f64; 2]| camera.pixel([x, y], height_scale.level(plane.at([spans[0].at(x), spans[1].at(y)]).0));
        let share = |place: [f64; 2]| [spans[0].fraction(place[0]), spans[1].fraction(place[1])];
        for (index, run) in scene.shown_runs().iter().enumerate() {
            // On a floor of this many pixels, the trail drops what would be too small to see.
            let side = 120.0;
            let mut track = scene.track(run, 0..=figure.step);
            track.iter_mut().for_each(|place| *place = share(*place).map(|it| it * side));
            let strokes = Trail::through(&track, Rect::sized(side, side)).strokes;
            for [from, to] in
                pieces(&strokes, side / tiles as f64).into_iter().map(|ends| ends.map(|end| end.map(|it| it / side)))
            {
                // Brought forward by a tile, so that the tile which it lies on does not cover it.
                let depth = camera.depth(between(from, to, 0.5)) - 1.5 / tiles as f64;
                pile.add(Shape::Piece([lift(from), lift(to)]), figure.colour_of(index), depth);
            }
        }
        pile.draw(painter);

        for (index, run) in scene.shown_runs().iter().enumerate().rev() {
            let visible =
                |step| Some(share(scene.place(run, step))).filter(|at| at.iter().all(|it| (0.0..=1.0).contains(it)));
            visible(0).inspect(|&start| painter.ring(lift(start), 6.5, figure.colour_of(index)));
            visible(figure.step).inspect(|&now| painter.bead(lift(now), 4.5, figure.colour_of(index)));
        }
    }
}

/// Strokes cut into pieces about `length` long, which can each lie on the surface.
fn pieces(strokes: &[Vec<Pixel>], length: f64) -> Vec<[Pixel; 2]> {
    let segments = || strokes.iter().flat_map(|stroke| stroke.windows(2));
    let extent = |ends: &[Pixel]| (ends[0][0] - ends[1][0]).abs() + (ends[0][1] - ends[1][1]).abs();
    let length = length.max(segments().map(extent).sum::<f64>() / MOST_PIECES as f64);
    let mut pieces = Vec::new();
    for ends in segments() {
        let count = (extent(ends) / length).ceil() as usize;
        let at = |part: usize| between(ends[0], ends[1], part as f64 / count as f64);
        pieces.extend((0..count).map(|part| [at(part), at(part + 1)]));
    }
    pieces
}

/// The box's floor, with names and ends along the two edges that face the reader.
fn floor(figure: &Figure, painter: &mut Painter, camera: &Camera) {
    let (muted, outer) = (painter.colour(Role::Muted), painter.chart.outer);
    let outline = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.0]].map(|corner| camera.pixel(corner, 0.0));
    painter.pen.line(&outline, faded(muted, 0.6), 1.0);
    for (axis, name) in runs::names(figure).iter().enumerate() {
        let place = |along: f64, off: f64| if axis == 0 { [along, off] } else { [off, along] };
        let off = if camera.depth(place(0.5, 0.0)) < camera.depth(place(0.5, 1.0)) { -0.09 } else { 1.09 };
        painter.pen.text(name, camera.pixel(place(0.5, off), 0.0), Align::Center, 13.0, painter.colour(Role::Text));
        let span = painter.chart.spans()[axis];
        for value in [0.1, 0.9].map(|share| to_grain(span.at(share), span.length() / 10.0)) {
            let along = span.fraction(value).clamp(0.0, 1.0);
            painter.pen.text(&label(value), camera.pixel(place(along, off), 0.0), Align::Center, 11.0, muted);
        }
    }
    painter.pen.text(figure.theme.word(Word::Height), [outer.left + 8.0, outer.top + 10.0], Align::Left, 12.0, muted);
}
