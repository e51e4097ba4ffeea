//! Numbers side by side, so that one SIMD instruction serves several points. Lanes never affect each other, which is
//! why a point gives the same bits alone as among others.

/// One number from each of [`WIDTH`] points.
pub type Lanes = wide::f64x4;

pub const WIDTH: usize = 4;

/// The same value in every lane. `Lanes::splat` would be a loop through memory in a build that is optimised for size.
pub const fn all(value: f64) -> Lanes {
    Lanes::new([value, value, value, value])
}
