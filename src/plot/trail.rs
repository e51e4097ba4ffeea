//! Thins a path for drawing. A run can have thousands of steps, most of which land on pixels that are already drawn.

use super::geometry::{Pixel, Rect, direction};
use crate::number::between;

/// Points nearer than this to the last one drawn add nothing to the line.
const LEAST_MOVE: f64 = 0.75;
/// Marks nearer than this to each other would merge into a smear.
const MARK_SPACING: f64 = 9.0;
/// Browsers slow down sharply on long paths that cross themselves.
const LONGEST_STROKE: usize = 128;
/// A line that strays less than this from its course is drawn straight.
const LEAST_BEND: f64 = 0.15;
/// A pixel is solid once the line has been seen in it this often. A line that only passes through is seen less.
const SOLID: u8 = 3;
/// A long segment is looked at in only this many places.
const MOST_SAMPLES: usize = 8;

/// The visible part of a path.
pub struct Trail {
    /// The lines to draw.
    pub strokes: Vec<Vec<Pixel>>,
    /// Points that stand far enough apart to be marked.
    pub marks: Vec<Pixel>,
    area: Rect,
    /// How often the line has been seen in each pixel. A noisy run scribbles over the same few again and again, and a
    /// run that cycles retraces the same few segments.
    ink: Grid,
    /// Which squares of a coarse grid have a mark.
    marked: Grid,
    /// The direction in which the last straight part of the line set out.
    course: Pixel,
}

/// A count for each square of an area.
struct Grid {
    area: Rect,
    side: f64,
    columns: usize,
    counts: Vec<u8>,
}

impl Trail {
    /// Clips and thins the path through `points`.
    pub fn through(points: &[Pixel], area: Rect) -> Self {
        let (ink, marked) = (Grid::new(area, 1.0), Grid::new(area, MARK_SPACING));
        let mut trail = Self { strokes: vec![], marks: vec![], area, ink, marked, course: [f64::NAN; 2] };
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
            trail.mark(point);
            (before_last, last, end) = (last, point, None);
        }
        if let Some(end) = end {
            trail.draw([last, end]);
        }
        trail
    }

    fn draw(&mut self, ends: [Pixel; 2]) {
        let Some([from, to]) = self.area.clip(ends) else { return };
        if !self.adds_ink(from, to) {
            return;
        }
        match self.strokes.last_mut().filter(|stroke| stroke.last() == Some(&from)) {
            Some(stroke) if keeps_course(stroke[stroke.len() - 2], self.course, [from, to]) => {
                let last = stroke.len() - 1;
                stroke[last] = to;
                return;
            }
            Some(stroke) if stroke.len() < LONGEST_STROKE => stroke.push(to),
            _ => self.strokes.push(vec![from, to]),
        }
        self.course = direction([to[0] - from[0], to[1] - from[1]]);
    }

    /// Notes the pixels along a segment, and returns whether any of them was not yet solid.
    fn adds_ink(&mut self, from: Pixel, to: Pixel) -> bool {
        let samples = (gap(from, to) as usize).clamp(1, MOST_SAMPLES);
        let mut adds_ink = false;
        for sample in 0..samples {
            adds_ink |= self.ink.count_up_to(SOLID, between(to, from, sample as f64 / samples as f64));
        }
        adds_ink
    }

    fn mark(&mut self, point: Pixel) {
        let is_crowded = self.marks.last().is_some_and(|&last| gap(last, point) < MARK_SPACING);
        if !is_crowded && self.area.contains(point) && self.marked.count_up_to(1, point) {
            self.marks.push(point);
        }
    }
}

impl Grid {
    fn new(area: Rect, side: f64) -> Self {
        // The last square leaves room for a point that has rounded to just outside the area.
        let [columns, rows] = [area.width(), area.height()].map(|length| (length / side) as usize + 2);
        Self { area, side, columns, counts: vec![0; columns * rows] }
    }

    /// Counts a point, unless its square already has `most`. Returns whether it did.
    fn count_up_to(&mut self, most: u8, [x, y]: Pixel) -> bool {
        let (column, row) = ((x - self.area.left) / self.side, (y - self.area.top) / self.side);
        let count = &mut self.counts[row as usize * self.columns + column as usize];
        let has_room = *count < most;
        *count += u8::from(has_room);
        has_room
    }
}

/// Whether a segment leads on along the straight line that leaves `origin` in the direction `course`.
fn keeps_course(origin: Pixel, course: Pixel, [from, to]: [Pixel; 2]) -> bool {
    let forward = (to[0] - from[0]) * course[0] + (to[1] - from[1]) * course[1];
    let aside = (to[0] - origin[0]) * course[1] - (to[1] - origin[1]) * course[0];
    forward > 0.0 && aside.abs() < LEAST_BEND
}

/// The taxicab distance between two points, which needs no square root.
fn gap(a: Pixel, b: Pixel) -> f64 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn trail(points: impl IntoIterator<Item = Pixel>) -> Trail {
        Trail::through(&Vec::from_iter(points), Rect::sized(100.0, 100.0))
    }

    #[test]
    fn a_long_bounce_is_one_line_and_two_marks() {
        let Trail { strokes, marks, .. } = trail((0..10_000).map(|step| [f64::from(10 + step % 2 * 80), 50.0]));
        assert_eq!((strokes, marks.len()), (vec![vec![[10.0, 50.0], [90.0, 50.0]]], 2));
    }

    #[test]
    fn a_cycle_is_drawn_only_until_it_is_solid() {
        let corners = [[10.0, 10.0], [90.0, 20.0], [40.0, 90.0]];
        assert_eq!(trail(corners.repeat(3_000)).strokes.concat().len(), 1 + 3 * usize::from(SOLID));
    }

    #[test]
    fn a_straight_run_is_one_segment_and_a_turn_is_kept() {
        let there = (10..=90).map(|x| [f64::from(x), 50.0]);
        assert_eq!(trail(there.chain([[40.0, 50.0]])).strokes, [[[10.0, 50.0], [90.0, 50.0], [40.0, 50.0]]]);
    }

    #[test]
    fn a_slow_curve_is_unbroken_and_keeps_its_shape() {
        let around = |angle: f64| [50.0 + 40.0 * angle.cos(), 50.0 + 40.0 * angle.sin()];
        let strokes = trail((0..6_000).map(|step| around(f64::from(step) / 1_000.0))).strokes;
        assert!(strokes.windows(2).all(|pair| pair[0].last() == pair[1].first()));
        assert!(strokes.concat().len() < 100);
        for ends in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            let [x, y] = between(ends[0], ends[1], 0.5);
            assert!((x - 50.0).hypot(y - 50.0) > 40.0 - LEAST_BEND);
        }
    }

    #[test]
    fn a_scribble_stops_once_it_is_solid_but_the_way_out_is_drawn() {
        let mut random = Random::new(1);
        let scribble = (0..10_000).map(|_| [(); 2].map(|_| 50.0 + 2.0 * random.uniform()));
        let points = trail(scribble.chain([[52.5, 52.5]])).strokes.concat();
        assert!(points.len() < 50 && points.last() == Some(&[52.5, 52.5]), "{points:?}");
    }

    #[test]
    fn the_line_breaks_outside_the_box_and_at_gaps() {
        let points = [[10.0, 50.0], [10.0, -50.0], [30.0, 50.0], [f64::NAN; 2], [60.0, 50.0], [70.0, 50.0]];
        let expected = [[[10.0, 50.0], [10.0, 0.0]], [[20.0, 0.0], [30.0, 50.0]], [[60.0, 50.0], [70.0, 50.0]]];
        assert_eq!(trail(points).strokes, expected);
    }
}
