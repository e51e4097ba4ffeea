//! How the box that holds a surface is seen. Its floor is the unit square, and the surface rises from 0 to 1 above that.

use crate::plot::geometry::{Pixel, Rect};

/// A point in the box: two coordinates on the floor, and a rise.
pub type Spot = [f64; 3];

/// The surface's height, where the floor is 1 by 1.
const TALLNESS: f64 = 0.52;
/// The floor lies at this rise, far enough below the surface for its contours to be seen.
pub const FLOOR: f64 = -0.42;

/// It has no perspective, so equal heights look equal anywhere.
pub struct Camera {
    turn: (f64, f64),
    tilt: (f64, f64),
    centre: Pixel,
    zoom: f64,
}

impl Camera {
    pub fn new([turn, tilt]: [f64; 2], outer: Rect) -> Self {
        let [turn, tilt] = [turn, tilt.clamp(5.0, 90.0)].map(|angle| libm::sincos(angle.to_radians()));
        // It is as large as it can be at every turn, so that it does not swell and shrink while it is dragged round.
        let tallest = std::f64::consts::SQRT_2 * tilt.0 + (1.0 - FLOOR) * TALLNESS * tilt.1;
        let zoom = ((outer.width() - 100.0) / 1.42).min((outer.height() - 44.0) / tallest).max(0.0);
        let [x, y] = outer.centre();
        Self { turn, tilt, centre: [x + 12.0, y - 8.0], zoom }
    }

    /// The length of a side of the floor, in pixels.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// How far back a place on the floor lies.
    pub fn depth(&self, [x, y]: [f64; 2]) -> f64 {
        (x - 0.5) * self.turn.0 + (y - 0.5) * self.turn.1
    }

    pub fn pixel(&self, [x, y, rise]: Spot) -> Pixel {
        let across = (x - 0.5) * self.turn.1 - (y - 0.5) * self.turn.0;
        let up = self.depth([x, y]) * self.tilt.0 + (rise - (1.0 + FLOOR) / 2.0) * TALLNESS * self.tilt.1;
        [self.centre[0] + across * self.zoom, self.centre[1] - up * self.zoom]
    }

    /// The spot at a given rise that is seen at a pixel.
    pub fn spot(&self, [x, y]: Pixel, rise: f64) -> Spot {
        let (across, up) = ((x - self.centre[0]) / self.zoom, (self.centre[1] - y) / self.zoom);
        let depth = (up - (rise - (1.0 + FLOOR) / 2.0) * TALLNESS * self.tilt.1) / self.tilt.0;
        [0.5 + across * self.turn.1 + depth * self.turn.0, 0.5 - across * self.turn.0 + depth * self.turn.1, rise]
    }
}
