//! Points and boxes on the screen, and the clipping of lines to a box.

use crate::number::between;

/// A place in CSS pixels from the top left.
pub type Pixel = [f64; 2];

/// A box on the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The x of the left edge.
    pub left: f64,
    /// The y of the top edge. On a screen, y grows downwards.
    pub top: f64,
    /// The x of the right edge.
    pub right: f64,
    /// The y of the bottom edge.
    pub bottom: f64,
}

/// If both ends of a segment are this many pixels away, floats are too coarse to tell where it crosses the screen.
const FARTHEST: f64 = 1e13;

impl Rect {
    /// A box whose top left corner is the origin.
    pub fn sized(width: f64, height: f64) -> Self {
        Self { left: 0.0, top: 0.0, right: width, bottom: height }
    }

    /// A box of this width and height, with its middle at a point.
    pub fn around([x, y]: Pixel, [width, height]: [f64; 2]) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, right: x + width / 2.0, bottom: y + height / 2.0 }
    }

    /// The point of the box that is nearest to a point.
    pub fn nearest_to(self, [x, y]: Pixel) -> Pixel {
        [x.max(self.left).min(self.right), y.max(self.top).min(self.bottom)]
    }

    /// The distance from the left edge to the right.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// The distance from the top edge to the bottom.
    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The middle of the box.
    pub fn centre(self) -> Pixel {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    /// The box with `margin` taken off every side.
    pub fn inset(self, margin: f64) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Pixel; 4] {
        [[self.left, self.top], [self.right, self.top], [self.right, self.bottom], [self.left, self.bottom]]
    }

    /// Whether a point lies inside the box or on its edge.
    pub fn contains(self, [x, y]: Pixel) -> bool {
        // A point that is meant to lie on the edge may round to just outside it.
        x >= self.left - 0.01 && x <= self.right + 0.01 && y >= self.top - 0.01 && y <= self.bottom + 0.01
    }

    /// The part of a segment that lies inside. plotters would clamp its ends instead, and so bend it.
    pub fn clip(self, mut ends: [Pixel; 2]) -> Option<[Pixel; 2]> {
        if self.contains(ends[0]) && self.contains(ends[1]) {
            return Some(ends);
        }
        let distance = |[x, y]: Pixel| x.abs() + y.abs();
        let [first, second] = ends.map(distance);
        if (first + second).is_nan() || first.min(second) > FARTHEST {
            return None;
        }
        for (axis, edge, outward) in
            [(0, self.left, -1.0), (0, self.right, 1.0), (1, self.top, -1.0), (1, self.bottom, 1.0)]
        {
            let outside = match ends.map(|end| (end[axis] - edge) * outward > 0.0) {
                [true, true] => return None,
                [false, false] => continue,
                [_, second] => usize::from(second),
            };
            // The crossing is measured from the end that is nearer to the screen, since that end is more precise.
            let [near, far] = if distance(ends[0]) <= distance(ends[1]) { ends } else { [ends[1], ends[0]] };
            ends[outside] = between(near, far, (edge - near[axis]) / (far[axis] - near[axis]));
            ends[outside][axis] = edge;
        }
        ends.iter().all(|&end| self.contains(end)).then_some(ends)
    }
}

/// The distance between two points.
pub fn distance(a: Pixel, b: Pixel) -> f64 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// `vector` scaled to length 1. The zero vector gives NaN.
pub fn direction(vector: Pixel) -> Pixel {
    let size = vector[0].abs().max(vector[1].abs());
    let [x, y] = vector.map(|part| part / size);
    [x, y].map(|part| part / (x * x + y * y).sqrt())
}

/// The point that lies `distance` away from `from`, in the direction of the unit vector `heading`.
pub fn along(from: Pixel, heading: Pixel, distance: f64) -> Pixel {
    [from[0] + heading[0] * distance, from[1] + heading[1] * distance]
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect { left: 0.0, top: 0.0, right: 100.0, bottom: 100.0 };

    #[test]
    fn a_clipped_line_keeps_its_slope_however_far_it_goes() {
        for far in [1e3, 1e9, 1e150] {
            let [_, exit] = BOX.clip([[0.0, 0.0], [2.0 * far, far]]).unwrap();
            assert!(exit[0] == 100.0 && (exit[1] - 50.0).abs() < 1e-9, "{exit:?}");
            let [entry, _] = BOX.clip([[2.0 * far, far], [0.0, 0.0]]).unwrap();
            assert_eq!(entry, exit);
        }
    }

    #[test]
    fn a_line_that_misses_or_cannot_be_placed_is_dropped() {
        assert_eq!(BOX.clip([[-50.0, 20.0], [20.0, -50.0]]), None);
        assert_eq!(BOX.clip([[50.0, 50.0], [f64::NAN, 0.0]]), None);
        assert_eq!(BOX.clip([[-1e30, -1e30], [1e30, 1e30]]), None);
    }
}
