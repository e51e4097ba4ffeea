//! What lies around a point of a formula: a minimum, another level point, or just more slope.
//!
//! A stop rule only says that descent has slowed, so this looks at the ground itself. Newton's method settles the usual
//! case in a few evaluations. Line searches handle flat bottoms, kinks and valleys that are full of minima.

use std::array::from_fn;

use super::{
    Hessian, Pair,
    line_search::{LineSearch, Probe},
};
use crate::{formula::Formula, number::bisect, objective::NEAR};

/// A direction that lies along no axis or diagonal, where formulas tend to have their special lines.
const ASKEW: Pair = [1.0, 0.618];

/// A point, and the box around it in which a minimum could count as near.
pub struct Neighbourhood<'a> {
    formula: &'a Formula,
    theta: Pair,
    /// Half of the box's side, along each axis.
    reach: Pair,
}

impl<'a> Neighbourhood<'a> {
    pub fn of(formula: &'a Formula, theta: Pair) -> Self {
        // Past about 10⁹ floats are sparse, and the box has to grow to hold enough of them for a search.
        Self { formula, theta, reach: theta.map(|value| (1.1 * NEAR).max(1e-11 * value.abs())) }
    }

    /// The local minimum in or beside the box, with its Hessian if it is an ordinary bowl.
    pub fn minimum(&self) -> Option<(Pair, Option<Hessian>)> {
        let hessian = Hessian::of(self.formula, self.theta);
        if let Some((point, hessian)) = self.newton(hessian) {
            return hessian.is_bowl().then_some((point, Some(hessian)));
        }
        let [least, greatest] = hessian.eigenvalues();
        let curves_downwards = !self.formula.has_kinks() && least < -0.1 * greatest.abs();
        // Where floats are this sparse, a change of sign between two of them says nothing of the ground in between.
        let is_unresolved =
            self.axes().any(|i| self.reach[i] > 100.0 * NEAR && self.formula.at(self.theta).1[i] != 0.0);
        if curves_downwards || is_unresolved || self.keeps_falling(hessian) {
            return None;
        }
        let point = if self.has_underflow() { self.bottom_across_underflow()? } else { self.slide()?.point };
        Some((point, None))
    }

    /// Whether θ, which is near no minimum, rests on a maximum, a saddle or an inflection.
    pub fn is_stationary(&self) -> bool {
        let Self { formula, theta, .. } = *self;
        if let Some((point, hessian)) = self.newton(Hessian::of(formula, theta)) {
            // On a steep landscape the box can hold a whole hillside, so the heights must agree too.
            let is_as_high = (formula.at(point).0 - formula.at(theta).0).abs() <= NEAR;
            return !hessian.is_bowl() && is_as_high && self.in_reaches(from_fn(|i| point[i] - theta[i])) <= 1.0;
        }
        let slope = formula.at(theta).1;
        let is_level = |axis: usize| slope[axis] == 0.0;
        let is_at_rest = |axis| is_level(axis) || self.slide_along(axis, theta).is_some();
        self.axes().any(is_level) && self.axes().all(is_at_rest) && !self.has_underflow() && self.minimum().is_none()
    }

    fn axes(&self) -> std::ops::Range<usize> {
        0..self.formula.variables().len()
    }

    /// The length of `offset`, where the edge of the box is 1 away.
    fn in_reaches(&self, offset: Pair) -> f64 {
        (offset[0] / self.reach[0]).abs().max((offset[1] / self.reach[1]).abs())
    }

    fn beside(&self, point: Pair, direction: Pair, reaches: f64) -> Pair {
        from_fn(|axis| point[axis] + direction[axis] * self.reach[axis] * reaches)
    }

    /// The nearby critical point, if the ground curves in every direction and Newton's method goes straight to it.
    fn newton(&self, mut hessian: Hessian) -> Option<(Pair, Hessian)> {
        let (mut point, mut longest) = (self.theta, 2.0);
        loop {
            let step = hessian.newton_step(self.formula.at(point).1)?;
            let is_lost_in_rounding =
                (0..2).all(|i| step[i].abs() <= 1e-7 * self.reach[i] + f64::EPSILON * point[i].abs());
            if self.in_reaches(step) > longest && !is_lost_in_rounding {
                return None;
            }
            point = from_fn(|axis| point[axis] + step[axis]);
            hessian = Hessian::of(self.formula, point);
            if is_lost_in_rounding {
                // An inflection or a kink can pass for a bowl from one side, and so can a slope that rounds to zero.
                let is_alike = |side| {
                    let nearby =
                        from_fn(|i| point[i] + side * ASKEW[i] * (1e-5 * self.reach[i] + 1e-15 * point[i].abs()));
                    hessian.resembles(Hessian::of(self.formula, nearby)) && !self.underflows_at(nearby)
                };
                return (is_alike(-1.0) && is_alike(1.0)).then_some((point, hessian));
            }
            longest = self.in_reaches(step) / 4.0;
        }
    }

    /// Whether the ground still falls well past the edge of the box. This spares most points the slower searches.
    fn keeps_falling(&self, hessian: Hessian) -> bool {
        let (loss, slope) = self.formula.at(self.theta);
        let way = hessian.newton_step(slope).filter(|_| hessian.is_bowl()).unwrap_or(slope.map(|part| -part));
        let way = way.map(|part| part / self.in_reaches(way));
        let (far_loss, far_slope) = self.formula.at(from_fn(|axis| self.theta[axis] + 3.0 * way[axis]));
        far_loss <= loss && far_slope[0] * way[0] + far_slope[1] * way[1] < 0.0
    }

    /// Whether some axis is level only because its slope is too small for a float, as it is far out on `exp(-x²)`.
    fn has_underflow(&self) -> bool {
        [-1.0, 1.0].into_iter().any(|side| self.underflows_at(self.beside(self.theta, ASKEW, side)))
    }

    fn underflows_at(&self, point: Pair) -> bool {
        let slope = self.formula.at(point).1;
        self.axes().any(|axis| slope[axis] == 0.0 && !self.formula.is_truly_level(axis, point))
    }

    /// Where slopes underflow, the bottom is midway between the places at which the ground is first seen to rise, as it
    /// is for `x^200`. On a plateau, the ground fails to rise on one side or the other.
    fn bottom_across_underflow(&self) -> Option<Pair> {
        let mut point = self.theta;
        for axis in self.axes() {
            point[axis] = (self.first_rise(point, axis, -1.0)? + self.first_rise(point, axis, 1.0)?) / 2.0;
        }
        Some(point)
    }

    /// The nearest place along an axis, in one direction, where the ground rises.
    fn first_rise(&self, from: Pair, axis: usize, direction: f64) -> Option<f64> {
        let place = |distance: f64| from[axis] + direction * distance;
        let rise = |distance: f64| {
            let point = from_fn(|i| if i == axis { place(distance) } else { from[i] });
            direction * self.formula.at(point).1[axis]
        };
        let mut distances = std::iter::successors(Some(self.reach[axis]), |distance| Some(2.0 * distance)).take(20);
        let far = distances.find(|&distance| rise(distance) != 0.0).filter(|&distance| rise(distance) > 0.0)?;
        Some(place(bisect([0.0, far], 40, rise)[1]))
    }

    /// Slides to the bottom: down the walls of the valley, and then along its floor.
    fn slide(&self) -> Option<Probe> {
        if self.axes().len() == 1 {
            return self.slide_along(0, self.theta);
        }
        let stiffness = |axis: usize| {
            let direction = from_fn(|other| f64::from(other == axis));
            let slope = |side| self.formula.at(self.beside(self.theta, direction, side)).1[axis];
            (slope(1.0) - slope(-1.0)) * self.reach[axis]
        };
        let (across, along) = if stiffness(0) >= stiffness(1) { (0, 1) } else { (1, 0) };
        let floor = |mut point: Pair| {
            // Without this nudge, the search could balance on a ridge and never see what lies to its sides.
            point[across] += if point == self.theta { 0.0 } else { 1e-6 * self.reach[across] };
            self.slide_along(across, point)
        };
        LineSearch { probe: &floor, axis: along, reach: self.reach[along] }.bottom(self.theta)
    }

    fn slide_along(&self, axis: usize, from: Pair) -> Option<Probe> {
        let probe = |point: Pair| {
            let (loss, slope) = self.formula.at(point);
            if loss.is_nan() && point != from {
                // The edge of the domain is a wall, and a minimum may lie against it.
                let wall = 1e300_f64.copysign(point[axis] - from[axis]);
                return Some(Probe { point, slope: from_fn(|i| if i == axis { wall } else { 0.0 }) });
            }
            (loss + slope[0] + slope[1]).is_finite().then_some(Probe { point, slope })
        };
        LineSearch { probe: &probe, axis, reach: 3.0 * self.reach[axis] }.bottom(from)
    }
}
