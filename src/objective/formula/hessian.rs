//! The second derivatives of a formula at a point.

use super::pair;
use crate::formula::Formula;

/// A symmetric 2×2 matrix of second derivatives. A formula in one variable gets the same curvature on both axes, so
/// that the same code serves for one variable and for two.
#[derive(Clone, Copy, Debug)]
pub struct Hessian {
    pub xx: f64,
    pub xy: f64,
    pub yy: f64,
}

impl Hessian {
    /// The second derivatives at θ, which has one component or two.
    pub fn of(formula: &Formula, theta: impl AsRef<[f64]>) -> Self {
        let [xx, xy, yy] = formula.hessian(pair(theta.as_ref()));
        if formula.variables().len() == 1 { Self { xx, xy: 0.0, yy: xx } } else { Self { xx, xy, yy } }
    }

    fn size(self) -> f64 {
        self.xx.abs() + self.xy.abs() + self.yy.abs()
    }

    /// The matrix scaled to size 1, so that products neither overflow nor vanish in extreme units.
    fn unit(self) -> Self {
        let size = self.size();
        Self { xx: self.xx / size, xy: self.xy / size, yy: self.yy / size }
    }

    fn determinant(self) -> f64 {
        self.xx * self.yy - self.xy * self.xy
    }

    /// The least and the greatest eigenvalue.
    pub fn eigenvalues(self) -> [f64; 2] {
        if self.xy == 0.0 {
            return [self.xx.min(self.yy), self.xx.max(self.yy)];
        }
        let Self { xx, xy, yy } = self.unit();
        let gap = ((xx - yy) * (xx - yy) / 4.0 + xy * xy).sqrt();
        [-gap, gap].map(|offset| ((xx + yy) / 2.0 + offset) * self.size())
    }

    /// The greatest curvature in any direction, up or down.
    pub fn steepest(self) -> f64 {
        let [least, greatest] = self.eigenvalues();
        greatest.max(-least)
    }

    /// Whether the loss curves upwards in every direction.
    pub fn is_bowl(self) -> bool {
        self.xx > 0.0 && self.unit().determinant() > 0.0
    }

    /// Whether both matrices describe about the same curvature, in the gentlest direction too.
    pub fn resembles(self, other: Self) -> bool {
        let alike = |a: f64, b: f64| (a - b).abs() <= 0.1 * a.abs();
        alike(self.size(), other.size()) && alike(self.unit().determinant(), other.unit().determinant())
    }

    /// The product with a vector. For an offset from a critical point, that is the gradient which a quadratic would have.
    pub fn times(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.xx * x + self.xy * y, self.xy * x + self.yy * y]
    }

    /// The way to a quadratic's critical point from where its gradient is `slope`. `None` if some direction is flat.
    pub fn newton_step(self, slope: [f64; 2]) -> Option<[f64; 2]> {
        let (unit, [x, y]) = (self.unit(), slope.map(|component| component / self.size()));
        let determinant = unit.determinant();
        let step = [unit.xy * y - unit.yy * x, unit.xy * x - unit.xx * y].map(|part| part / determinant);
        (determinant.abs() > 1e-12 * unit.xy * unit.xy && step.iter().all(|part| part.is_finite())).then_some(step)
    }
}
