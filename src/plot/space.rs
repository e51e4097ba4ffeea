//! Which parts of a picture are taken, so that a label can be put where it covers nothing.

use super::geometry::{Pixel, Rect, along};
use crate::number::between;

/// Space is counted in squares of this many pixels.
const SIDE: f64 = 3.0;
/// A label is tried at these distances from what it names, and in these directions.
const GAPS: [f64; 4] = [7.0, 14.0, 26.0, 44.0];
const DIRECTIONS: [Pixel; 8] =
    [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.7, -0.7], [-0.7, -0.7], [0.7, 0.7], [-0.7, 0.7]];

#[derive(Clone)]
pub struct Space {
    area: Rect,
    columns: usize,
    is_taken: Vec<bool>,
}

impl Space {
    pub fn new(area: Rect) -> Self {
        let [columns, rows] = [area.width(), area.height()].map(|length| (length / SIDE) as usize + 1);
        Self { area, columns, is_taken: vec![false; columns * rows] }
    }

    /// Takes the squares that a line passes through. It must lie inside the area.
    pub fn take_line(&mut self, points: &[Pixel]) {
        for ends in points.windows(2) {
            let length = (ends[1][0] - ends[0][0]).abs().max((ends[1][1] - ends[0][1]).abs());
            let pieces = (length / SIDE) as usize + 1;
            for piece in 0..=pieces {
                let [column, row] = self.square(between(ends[0], ends[1], piece as f64 / pieces as f64));
                self.is_taken[row * self.columns + column] = true;
            }
        }
    }

    pub fn take(&mut self, rect: Rect) {
        for row in self.rows_under(rect) {
            self.is_taken[row].fill(true);
        }
    }

    /// Whether a box lies inside the area, with a little room between it and all that is taken.
    pub fn is_free(&self, rect: Rect) -> bool {
        let is_inside = rect.corners().iter().all(|&corner| self.area.contains(corner));
        is_inside && self.rows_under(rect.inset(-SIDE)).all(|row| !self.is_taken[row].contains(&true))
    }

    /// A free box of this size, as near as can be to one of the anchors, and that anchor. Earlier ones are preferred.
    pub fn room_beside(&self, anchors: &[Pixel], size: [f64; 2]) -> Option<(Rect, Pixel)> {
        for gap in GAPS {
            for (&anchor, way) in anchors.iter().flat_map(|anchor| DIRECTIONS.map(|way| (anchor, way))) {
                // The box touches that point with its side, or on a diagonal with its corner.
                let [x, y] = along(anchor, way, gap);
                let rect = Rect::around([x + way[0].round() * size[0] / 2.0, y + way[1].round() * size[1] / 2.0], size);
                if self.is_free(rect) {
                    return Some((rect, anchor));
                }
            }
        }
        None
    }

    /// The free box of this size whose middle is nearest to a point, however far that is.
    pub fn room_nearest(&self, [x, y]: Pixel, size: [f64; 2]) -> Option<Rect> {
        let stops = |low: f64, length: f64, size: f64| {
            (0..=((length - size - 8.0) / 8.0) as usize).map(move |stop| low + 4.0 + size / 2.0 + 8.0 * stop as f64)
        };
        let (mut nearest, mut least) = (None, f64::INFINITY);
        for down in stops(self.area.top, self.area.height(), size[1]) {
            for across in stops(self.area.left, self.area.width(), size[0]) {
                let (rect, distance) = (Rect::around([across, down], size), (across - x).abs() + (down - y).abs());
                if distance < least && self.is_free(rect) {
                    (nearest, least) = (Some(rect), distance);
                }
            }
        }
        nearest
    }

    /// The column and row of the square that holds a point, or is nearest to it.
    fn square(&self, [x, y]: Pixel) -> [usize; 2] {
        let [column, row] = [x - self.area.left, y - self.area.top].map(|offset| (offset / SIDE) as usize);
        [column.min(self.columns - 1), row.min(self.is_taken.len() / self.columns - 1)]
    }

    fn rows_under(&self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let ([left, top], [right, bottom]) =
            (self.square([rect.left, rect.top]), self.square([rect.right, rect.bottom]));
        let columns = self.columns;
        (top..bottom + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }
}
