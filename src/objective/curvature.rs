//! The second derivatives of a formula at a point.

use crate::formula::Formula;

/// A symmetric 2×2 Hessian. A formula in one variable gets the same curvature on both axes, so that one set of
/// tests serves for both.
#[derive(Clone, Copy, Debug)]
pub struct Curvature {
    pub xx: f64,
    pub xy: f64,
    pub yy: f64,
}

impl Curvature {
    pub fn of(formula: &Formula, point: [f64; 2]) -> Self {
        let [xx, xy, yy] = formula.hessian(point);
        if formula.variables().len() == 1 { Self { xx, xy: 0.0, yy: xx } } else { Self { xx, xy, yy } }
    }

    fn size(self) -> f64 {
        self.xx.abs() + self.xy.abs() + self.yy.abs()
    }

    /// Scaled to size 1, so that products neither overflow nor vanish in extreme units.
    fn unit(self) -> Self {
        let size = self.size();
        Self { xx: self.xx / size, xy: self.xy / size, yy: self.yy / size }
    }

    fn determinant(self) -> f64 {
        self.xx * self.yy - self.xy * self.xy
    }

    /// The least and the greatest eigenvalue.
    pub fn extremes(self) -> [f64; 2] {
        if self.xy == 0.0 {
            return [self.xx.min(self.yy), self.xx.max(self.yy)];
        }
        let Self { xx, xy, yy } = self.unit();
        let gap = ((xx - yy) * (xx - yy) / 4.0 + xy * xy).sqrt();
        [-gap, gap].map(|offset| ((xx + yy) / 2.0 + offset) * self.size())
    }

    /// The greatest curvature in any direction, up or down.
    pub fn steepest(self) -> f64 {
        let [least, greatest] = self.extremes();
        greatest.max(-least)
    }

    pub fn is_bowl(self) -> bool {
        self.xx > 0.0 && self.unit().determinant() > 0.0
    }

    /// Whether both bend by about as much, in the gentlest direction too.
    pub fn resembles(self, other: Self) -> bool {
        let alike = |a: f64, b: f64| (a - b).abs() <= 0.1 * a.abs();
        alike(self.size(), other.size()) && alike(self.unit().determinant(), other.unit().determinant())
    }

    /// The gradient at `offset` from the critical point, were the loss exactly quadratic.
    pub fn slope_at(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.xx * x + self.xy * y, self.xy * x + self.yy * y]
    }

    /// The way to that critical point from where the gradient is `slope`. `None` if some direction is flat.
    pub fn newton_step(self, slope: [f64; 2]) -> Option<[f64; 2]> {
        let (unit, [x, y]) = (self.unit(), slope.map(|component| component / self.size()));
        let determinant = unit.determinant();
        let step = [unit.xy * y - unit.yy * x, unit.xy * x - unit.xx * y].map(|part| part / determinant);
        (determinant.abs() > 1e-12 * unit.xy * unit.xy && step.iter().all(|part| part.is_finite())).then_some(step)
    }
}
