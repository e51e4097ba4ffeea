//! Contour lines by marching squares. A line ends where it meets the border, or a height that is not finite.

/// A contour in grid coordinates: (0, 0) is the first height, and (1, 0) the next.
pub struct Contour {
    /// The index of the contour's threshold.
    pub level: usize,
    /// The points along the line. A closed line ends with its first point.
    pub points: Vec<[f64; 2]>,
}

/// The tracer keeps one bit of a `u32` for each threshold.
const MAX_THRESHOLDS: usize = 32;
/// In [`outlines`], all the ground that is defined lies below twice this height.
pub const HIGHEST: f64 = 1e300;
/// The band of a height that is infinite or NaN.
const VOID: u8 = u8::MAX;

/// Each height's band, which is the number of the ascending `thresholds` that it reaches.
pub fn bands(heights: &[f64], thresholds: &[f64]) -> Vec<u8> {
    // Neighbours are nearly always in the same band, so the search starts from the last one.
    let mut band = 0;
    let band_of = |&height: &f64| {
        while band < thresholds.len() && height >= thresholds[band] {
            band += 1;
        }
        while band > 0 && height < thresholds[band - 1] {
            band -= 1;
        }
        if height.is_finite() { band as u8 } else { VOID }
    };
    heights.iter().map(band_of).collect()
}

/// The contours of a grid of `heights`, which has `columns` in each row. `thresholds` are the heights of the contours,
/// in ascending order. Only the first 32 are used.
pub fn contours(heights: &[f64], columns: usize, thresholds: &[f64]) -> Vec<Contour> {
    trace_all(heights, columns, thresholds, true)
}

/// For each threshold, the outline of all the ground below it, as rings that have that ground on their left. They close
/// along the border, and around heights that are NaN.
pub fn outlines(heights: &[f64], columns: usize, thresholds: &[f64]) -> Vec<Vec<Vec<[f64; 2]>>> {
    // A wall that is higher than everything closes each line, and is so steep that the line keeps to its very foot.
    let (wall, rows) = (f64::MAX, heights.len() / columns);
    let mut walled = vec![wall; (columns + 2) * (rows + 2)];
    for (row, heights) in walled.chunks_mut(columns + 2).skip(1).zip(heights.chunks(columns)) {
        for (cell, height) in row[1..].iter_mut().zip(heights) {
            *cell = if height.is_nan() { wall } else { height.clamp(-HIGHEST, HIGHEST) };
        }
    }
    let mut outlines = vec![Vec::new(); thresholds.len()];
    for Contour { level, mut points } in trace_all(&walled, columns + 2, thresholds, false) {
        points.iter_mut().for_each(|point| *point = point.map(|it| it - 1.0));
        outlines[level].push(points);
    }
    outlines
}

/// Rings as one polygon. It returns to its first point after each, so the lines that join them enclose nothing.
pub fn joined(rings: impl IntoIterator<Item = Vec<[f64; 2]>>) -> Vec<[f64; 2]> {
    let mut polygon = Vec::new();
    for ring in rings {
        polygon.extend(ring);
        polygon.extend(polygon.first().copied());
    }
    polygon
}

fn trace_all(heights: &[f64], columns: usize, thresholds: &[f64], stops_at_poles: bool) -> Vec<Contour> {
    let thresholds = &thresholds[..thresholds.len().min(MAX_THRESHOLDS)];
    let (bands, crossed) = (&bands(heights, thresholds), vec![0; 2 * heights.len()]);
    let mut tracer = Tracer { heights, columns, thresholds, stops_at_poles, bands, crossed };
    let mut contours = Vec::new();
    for (axis, stride) in [1, columns].into_iter().enumerate() {
        for (index, (&a, &b)) in bands.iter().zip(bands.iter().skip(stride)).enumerate() {
            let edge = Edge { index, axis };
            if a != b && a.max(b) != VOID && (axis == 1 || (index + 1) % columns != 0) {
                contours.extend((a.min(b)..a.max(b)).filter_map(|level| tracer.trace(edge, level.into())));
            }
        }
    }
    contours
}

/// The side of a cell that starts at one height and runs along `axis` to the next.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    index: usize,
    axis: usize,
}

struct Tracer<'a> {
    heights: &'a [f64],
    columns: usize,
    thresholds: &'a [f64],
    stops_at_poles: bool,
    bands: &'a [u8],
    /// For each edge, a bit for each level that has been drawn across it.
    crossed: Vec<u32>,
}

impl Tracer<'_> {
    fn stride(&self, axis: usize) -> usize {
        if axis == 0 { 1 } else { self.columns }
    }

    /// The whole contour that crosses `start`, unless it has been traced already.
    fn trace(&mut self, start: Edge, level: usize) -> Option<Contour> {
        if self.crossed[2 * start.index + start.axis] & (1 << level) != 0 {
            return None;
        }
        let mut points = vec![self.cross(start, level)];
        if !self.follow(start, true, level, &mut points) {
            points.reverse();
            self.follow(start, false, level, &mut points);
        } else if (usize::from(self.bands[start.index]) > level) == (start.axis == 0) {
            // A closed line keeps the lower ground on its left.
            points.reverse();
        }
        (points.len() > 1).then_some(Contour { level, points })
    }

    /// Walks from cell to cell until the line ends or closes. Returns whether it closed.
    fn follow(&mut self, start: Edge, mut is_forward: bool, level: usize, points: &mut Vec<[f64; 2]>) -> bool {
        let mut edge = start;
        while let Some(next) = self.way_out(edge, is_forward, level) {
            (edge, is_forward) = next;
            points.push(self.cross(edge, level));
            if edge == start {
                return true;
            }
        }
        false
    }

    /// Follows a line from `edge` through the cell ahead of it (or behind it, if not `is_forward`). Returns the edge by
    /// which the line leaves that cell, and whether it is then going forward.
    fn way_out(&self, edge: Edge, is_forward: bool, level: usize) -> Option<(Edge, bool)> {
        let (along, across) = (self.stride(edge.axis), self.stride(1 - edge.axis));
        let cell = if is_forward { edge.index } else { edge.index.checked_sub(across)? };
        if (cell + 1) % self.columns == 0 || cell + self.columns >= self.heights.len() {
            return None;
        }
        let far = if is_forward { cell + across } else { cell };
        let corners = [edge.index, far, far + along].map(|corner| self.bands[corner]);
        if corners.contains(&VOID) || (self.stops_at_poles && self.spans_a_pole(cell)) {
            return None;
        }
        let [near, beside, opposite] = corners.map(|band| usize::from(band) > level);
        let side = |index| Edge { index, axis: 1 - edge.axis };
        // At a saddle both sides are crossed. Always cutting off the high corners keeps the two lines apart.
        Some(match (beside != near, opposite == near) {
            (true, false) => (side(cell), false),
            (true, true) if near => (side(cell), false),
            (_, true) => (side(cell + along), true),
            (false, false) => (Edge { index: far, axis: edge.axis }, is_forward),
        })
    }

    /// Whether a cell's corners leap from below every threshold to above them all. Such a cell holds a pole, as 1/x has
    /// at 0, and no contour really passes through it.
    fn spans_a_pole(&self, cell: usize) -> bool {
        let corners = [cell, cell + 1, cell + self.columns, cell + self.columns + 1].map(|corner| self.bands[corner]);
        self.thresholds.len() > 8 && corners.contains(&0) && corners.contains(&(self.thresholds.len() as u8))
    }

    /// Marks an edge as crossed, and returns the point on it at which the height equals the threshold.
    fn cross(&mut self, edge: Edge, level: usize) -> [f64; 2] {
        self.crossed[2 * edge.index + edge.axis] |= 1 << level;
        let (from, to) = (self.heights[edge.index], self.heights[edge.index + self.stride(edge.axis)]);
        let mut point = [(edge.index % self.columns) as f64, (edge.index / self.columns) as f64];
        // Halving the heights keeps their differences from overflowing.
        point[edge.axis] += (self.thresholds[level] / 2.0 - from / 2.0) / (to / 2.0 - from / 2.0);
        point
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(height: impl Fn(f64, f64) -> f64) -> Vec<f64> {
        (0..41 * 41).map(|index| height(f64::from(index % 41) - 20.0, f64::from(index / 41) - 20.0)).collect()
    }

    #[test]
    fn a_bowl_has_closed_circles() {
        let found = contours(&grid(|x, y| x * x + y * y), 41, &[30.0, 200.0]);
        assert_eq!(found.len(), 2);
        for Contour { level, points } in found {
            assert_eq!(points.first(), points.last());
            let radius = [30f64, 200.0][level].sqrt();
            assert!(points.iter().all(|[x, y]| ((x - 20.0).hypot(y - 20.0) - radius).abs() < 0.05));
        }
    }

    #[test]
    fn lines_end_at_borders_and_gaps_without_running_along_them() {
        let found = contours(&grid(|x, y| if y.abs() < 3.0 { f64::NAN } else { x }), 41, &[0.5]);
        assert_eq!(found.len(), 2);
        assert!(found.iter().all(|line| line.points.len() == 18 && line.points.iter().all(|[x, _]| *x == 20.5)));
    }

    #[test]
    fn an_outline_encloses_the_ground_below_and_leaves_out_hills_and_gaps() {
        let area = |height: fn(f64, f64) -> f64, threshold: f64| {
            let polygon = joined(outlines(&grid(height), 41, &[threshold]).remove(0));
            polygon.windows(2).map(|ends| ends[0][0] * ends[1][1] - ends[1][0] * ends[0][1]).sum::<f64>() / 2.0
        };
        let disc = 100.0 * std::f64::consts::PI;
        assert!((area(|x, y| x * x + y * y, 100.0) - disc).abs() < 2.0);
        assert!((area(|x, y| -x * x - y * y, -100.0) - (1600.0 - disc)).abs() < 2.0);
        assert!((area(|x, y| if y < 0.0 { f64::NAN } else { x }, 0.5) - 20.5 * 20.0).abs() < 1e-6);
    }

    #[test]
    fn a_chessboard_of_saddles_crosses_each_edge_once() {
        let found = contours(&grid(|x, y| (x + y).rem_euclid(2.0)), 41, &[0.5]);
        let crossings = |line: &Contour| line.points.len() - usize::from(line.points.first() == line.points.last());
        assert_eq!(found.iter().map(crossings).sum::<usize>(), 2 * 40 * 41);
    }
}
