//! The singular value decomposition, by one-sided Jacobi rotations. It is short, and keeps small singular values
//! accurate, which is what nearly dependent features need.

use super::dot;

/// One singular triple of A: `A · direction = image`, and the image's length is the singular value.
pub struct Mode {
    pub direction: Vec<f64>,
    pub image: Vec<f64>,
    /// The singular value, squared.
    pub strength: f64,
}

pub fn modes(columns: Vec<Vec<f64>>) -> Vec<Mode> {
    let count = columns.len();
    let mode = |(j, image): (usize, Vec<f64>)| Mode {
        direction: (0..count).map(|i| f64::from(i == j)).collect(),
        strength: dot(&image, &image),
        image,
    };
    let mut modes: Vec<Mode> = columns.into_iter().enumerate().map(mode).collect();
    // Convergence is quadratic, so the cap is only a guard against rounding that never settles.
    for _ in 0..30 {
        let mut has_turned = false;
        for j in 1..count {
            let (earlier, later) = modes.split_at_mut(j);
            earlier.iter_mut().for_each(|other| has_turned |= make_orthogonal(other, &mut later[0]));
        }
        if !has_turned {
            break;
        }
    }
    modes
}

fn make_orthogonal(a: &mut Mode, b: &mut Mode) -> bool {
    let overlap = dot(&a.image, &b.image);
    if overlap.abs() <= 4.0 * f64::EPSILON * a.strength.sqrt() * b.strength.sqrt() {
        return false;
    }
    let imbalance = (b.strength - a.strength) / (2.0 * overlap);
    let tangent = imbalance.signum() / (imbalance.abs() + (1.0 + imbalance * imbalance).sqrt());
    let cosine = 1.0 / (1.0 + tangent * tangent).sqrt();
    for (first, second) in [(&mut a.image, &mut b.image), (&mut a.direction, &mut b.direction)] {
        for (p, q) in first.iter_mut().zip(second) {
            (*p, *q) = (cosine * (*p - tangent * *q), cosine * (*q + tangent * *p));
        }
    }
    (a.strength, b.strength) = (dot(&a.image, &a.image), dot(&b.image, &b.image));
    tangent != 0.0
}
