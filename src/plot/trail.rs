//! Thins a path for drawing. A run can have thousands of steps, most of which land on pixels that are already drawn.

use std::collections::HashSet;

use super::geometry::{Pixel, Rect};

/// Points nearer than this to the last one drawn add nothing to the line.
const LEAST_MOVE: f64 = 0.75;
/// Marks nearer than this to each other would merge into a smear.
const MARK_SPACING: f64 = 7.0;
/// Browsers slow down sharply on long paths that cross themselves.
const LONGEST_STROKE: usize = 128;

/// The visible part of a path.
pub struct Trail {
    /// The lines to draw.
    pub strokes: Vec<Vec<Pixel>>,
    /// Points that stand far enough apart to be marked.
    pub marks: Vec<Pixel>,
    area: Rect,
    /// The segments drawn so far. A run that cycles retraces the same few segments thousands of times.
    drawn: HashSet<[(u16, u16); 2]>,
    /// For each cell of a coarse grid over the area, whether it has a mark.
    is_marked: Vec<bool>,
}

impl Trail {
    /// Clips and thins the path through `points`.
    pub fn through(points: &[Pixel], area: Rect) -> Self {
        let cells = |length: f64| (length / MARK_SPACING) as usize + 1;
        let is_marked = vec![false; cells(area.width()) * cells(area.height())];
        let mut trail = Self { strokes: vec![], marks: vec![], area, drawn: HashSet::new(), is_marked };
        let (mut before_last, mut last, mut end) = ([f64::NAN; 2], [f64::NAN; 2], None);
        for &point in points {
            if gap(last, point) < LEAST_MOVE {
                end = Some(point);
                continue;
            }
            // A run that bounces goes back along the line that was just drawn.
            if gap(before_last, point) < LEAST_MOVE {
                (before_last, last, end) = (last, before_last, None);
                continue;
            }
            trail.draw([last, point]);
            trail.mark(point, cells(area.width()));
            (before_last, last, end) = (last, point, None);
        }
        if let Some(end) = end {
            trail.draw([last, end]);
        }
        trail
    }

    fn draw(&mut self, ends: [Pixel; 2]) {
        let Some([from, to]) = self.area.clip(ends) else { return };
        if gap(from, to) > 4.0 && !self.is_new(from, to) {
            return;
        }
        match self.strokes.last_mut() {
            Some(stroke) if stroke.last() == Some(&from) && stroke.len() < LONGEST_STROKE => stroke.push(to),
            _ => self.strokes.push(vec![from, to]),
        }
    }

    /// Remembers a segment, and returns whether it is the first between these two pixels in either direction.
    fn is_new(&mut self, from: Pixel, to: Pixel) -> bool {
        let [from, to] = [from, to].map(|[x, y]| (x as u16, y as u16));
        self.drawn.insert([from.min(to), from.max(to)])
    }

    fn mark(&mut self, point: Pixel, columns: usize) {
        let is_crowded = self.marks.last().is_some_and(|&last| gap(last, point) < MARK_SPACING);
        if is_crowded || !self.area.contains(point) {
            return;
        }
        let [column, row] =
            [point[0] - self.area.left, point[1] - self.area.top].map(|at| (at / MARK_SPACING) as usize);
        if let Some(is_marked @ false) = self.is_marked.get_mut(row * columns + column) {
            *is_marked = true;
            self.marks.push(point);
        }
    }
}

/// The taxicab distance between two points, which needs no square root.
fn gap(a: Pixel, b: Pixel) -> f64 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trail(points: impl IntoIterator<Item = Pixel>) -> Trail {
        Trail::through(&Vec::from_iter(points), Rect::sized(100.0, 100.0))
    }

    #[test]
    fn a_long_bounce_is_one_line_and_two_marks() {
        let Trail { strokes, marks, .. } = trail((0..10_000).map(|step| [f64::from(10 + step % 2 * 80), 50.0]));
        assert_eq!((strokes, marks.len()), (vec![vec![[10.0, 50.0], [90.0, 50.0]]], 2));
    }

    #[test]
    fn the_line_breaks_outside_the_box_and_at_gaps() {
        let points = [[10.0, 50.0], [10.0, -50.0], [30.0, 50.0], [f64::NAN; 2], [60.0, 50.0], [70.0, 50.0]];
        let expected = [[[10.0, 50.0], [10.0, 0.0]], [[20.0, 0.0], [30.0, 50.0]], [[60.0, 50.0], [70.0, 50.0]]];
        assert_eq!(trail(points).strokes, expected);
    }
}
