//! Boxes on the screen, and lines cut to fit them.

/// A place in CSS pixels from the top left.
pub type Pixel = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// Between two points this far off, a float no longer says where the line crosses the screen.
const HORIZON: f64 = 1e13;

impl Rect {
    pub fn sized(width: f64, height: f64) -> Self {
        Self { left: 0.0, top: 0.0, right: width, bottom: height }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Pixel {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    pub fn inset(self, margin: f64) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    pub fn corners(self) -> [Pixel; 4] {
        [[self.left, self.top], [self.right, self.top], [self.right, self.bottom], [self.left, self.bottom]]
    }

    #[inline(always)]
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
        if (first + second).is_nan() || first.min(second) > HORIZON {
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
            // Measured from the nearer end, whose digits still count.
            let [near, far] = if distance(ends[0]) <= distance(ends[1]) { ends } else { [ends[1], ends[0]] };
            ends[outside] = between(near, far, (edge - near[axis]) / (far[axis] - near[axis]));
            ends[outside][axis] = edge;
        }
        ends.iter().all(|&end| self.contains(end)).then_some(ends)
    }
}

pub fn between(from: Pixel, to: Pixel, share: f64) -> Pixel {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/// `vector` at length 1. Not a number if it has no length.
pub fn direction(vector: Pixel) -> Pixel {
    let size = vector[0].abs().max(vector[1].abs());
    let [x, y] = vector.map(|part| part / size);
    [x, y].map(|part| part / (x * x + y * y).sqrt())
}

/// The place `distance` from `from` in the direction `heading`.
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
