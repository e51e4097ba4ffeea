//! The singular value decomposition, by one-sided Jacobi rotations. It is short, and keeps small singular values
//! accurate, which is what nearly dependent features need.

use crate::number::dot;

/// One singular triple of a matrix A. `A · direction = image`, and the length of the image is the singular value.
pub struct Singular {
    pub direction: Vec<f64>,
    pub image: Vec<f64>,
    /// The singular value, squared.
    pub squared_value: f64,
}

/// The singular triples of the matrix with these columns, in no particular order.
pub fn decompose(columns: Vec<Vec<f64>>) -> Vec<Singular> {
    let count = columns.len();
    let part = |(j, image): (usize, Vec<f64>)| Singular {
        direction: (0..count).map(|i| f64::from(i == j)).collect(),
        squared_value: dot(&image, &image),
        image,
    };
    let mut parts: Vec<Singular> = columns.into_iter().enumerate().map(part).collect();
    // Convergence is quadratic, so the cap is only a guard against rounding that never settles.
    for _ in 0..30 {
        let mut has_turned = false;
        for j in 1..count {
            let (earlier, later) = parts.split_at_mut(j);
            earlier.iter_mut().for_each(|other| has_turned |= make_orthogonal(other, &mut later[0]));
        }
        if !has_turned {
            break;
        }
    }
    parts
}

fn make_orthogonal(a: &mut Singular, b: &mut Singular) -> bool {
    let overlap = dot(&a.image, &b.image);
    if overlap.abs() <= 4.0 * f64::EPSILON * a.squared_value.sqrt() * b.squared_value.sqrt() {
        return false;
    }
    let imbalance = (b.squared_value - a.squared_value) / (2.0 * overlap);
    let tangent = imbalance.signum() / (imbalance.abs() + (1.0 + imbalance * imbalance).sqrt());
    let cosine = 1.0 / (1.0 + tangent * tangent).sqrt();
    for (first, second) in [(&mut a.image, &mut b.image), (&mut a.direction, &mut b.direction)] {
        for (p, q) in first.iter_mut().zip(second) {
            (*p, *q) = (cosine * (*p - tangent * *q), cosine * (*q + tangent * *p));
        }
    }
    (a.squared_value, b.squared_value) = (dot(&a.image, &a.image), dot(&b.image, &b.image));
    tangent != 0.0
}
