//! What lies around a point of a formula: a minimum, a perch, or just more slope.
//!
//! A stop rule only says that descent has slowed. This looks for itself. Newton's method settles the usual case in a
//! few evaluations. Flat bottoms, kinks and valleys full of minima fall to a search that uses the gradient's sign alone.

use std::array::from_fn;

use super::{
    curvature::Curvature,
    minima::{FLOOR, NEAR},
};
use crate::formula::Formula;

type Point = [f64; 2];

/// A direction that lies along no axis or diagonal, where formulas tend to have their special lines.
const ASKEW: Point = [1.0, 0.618];

#[inline(always)]
pub fn pair(theta: &[f64]) -> Point {
    [theta[0], theta.get(1).copied().unwrap_or(0.0)]
}

/// The curvature of a formula that is a quadratic bowl or trough.
pub fn bowl(formula: &Formula) -> Option<Curvature> {
    formula.constant_hessian()?;
    let curvature = Curvature::of(formula, [0.0; 2]);
    let [least, greatest] = curvature.extremes();
    (greatest > 0.0 && least >= -1e-12 * greatest).then_some(curvature)
}

/// The local minimum beside `theta`, with its curvature if it is an ordinary bowl.
pub fn minimum_beside(formula: &Formula, theta: Point) -> Option<(Point, Option<Curvature>)> {
    let site = Site::new(formula, theta);
    let curvature = Curvature::of(formula, theta);
    if let Some((point, curvature)) = site.newton(curvature) {
        return curvature.is_bowl().then_some((point, Some(curvature)));
    }
    let [least, greatest] = curvature.extremes();
    let is_on_a_shoulder = !formula.has_kinks() && least < -0.1 * greatest.abs();
    if is_on_a_shoulder || site.keeps_falling(curvature) || site.has_faded_flat() {
        return None;
    }
    Some((site.slide()?.point, None))
}

/// Whether `theta`, which is no minimum, rests on a maximum or a saddle.
pub fn is_stationary(formula: &Formula, theta: Point) -> bool {
    let site = Site::new(formula, theta);
    if let Some((point, curvature)) = site.newton(Curvature::of(formula, theta)) {
        // Far from zero the box is wide enough to hold a hillside, so the heights must agree too.
        let is_as_high = (formula.at(point).0 - formula.at(theta).0).abs() <= FLOOR;
        return !curvature.is_bowl() && is_as_high && site.reaches(from_fn(|axis| point[axis] - theta[axis])) <= 1.0;
    }
    let slope = formula.at(theta).1;
    let is_level = |axis: usize| slope[axis] == 0.0;
    let is_at_rest = |axis| is_level(axis) || site.slide_along(axis, theta).is_some();
    site.axes().any(is_level) && site.axes().all(is_at_rest) && !site.has_faded_flat()
}

#[derive(Clone, Copy)]
struct Sounding {
    point: Point,
    slope: Point,
}

/// A point, and the box around it in which a minimum would count as near.
struct Site<'a> {
    formula: &'a Formula,
    theta: Point,
    reach: Point,
}

impl<'a> Site<'a> {
    fn new(formula: &'a Formula, theta: Point) -> Self {
        let reach = theta.map(|value| 1.1 * if value.abs() < 10.0 * FLOOR { FLOOR } else { NEAR * value.abs() });
        Self { formula, theta, reach }
    }

    fn axes(&self) -> std::ops::Range<usize> {
        0..self.formula.variables().len()
    }

    /// The length of `offset`, in reaches.
    fn reaches(&self, offset: Point) -> f64 {
        (offset[0] / self.reach[0]).abs().max((offset[1] / self.reach[1]).abs())
    }

    fn beside(&self, point: Point, direction: Point, reaches: f64) -> Point {
        from_fn(|axis| point[axis] + direction[axis] * self.reach[axis] * reaches)
    }

    /// The nearby critical point, if it curves in every direction and Newton's method goes straight to it.
    fn newton(&self, mut curvature: Curvature) -> Option<(Point, Curvature)> {
        let (mut point, mut longest) = (self.theta, 2.0);
        loop {
            let step = curvature.newton_step(self.formula.at(point).1)?;
            let length = self.reaches(step);
            if length > longest {
                return None;
            }
            point = from_fn(|axis| point[axis] + step[axis]);
            curvature = Curvature::of(self.formula, point);
            if length < 1e-7 {
                // An inflection or a kink can pass for a bowl from one side, and so can a slope that rounds to zero.
                let is_alike = |side| {
                    let nearby = self.beside(point, ASKEW, side);
                    curvature.resembles(Curvature::of(self.formula, nearby)) && !self.is_faded_at(nearby)
                };
                return (is_alike(-1e-5) && is_alike(1e-5)).then_some((point, curvature));
            }
            longest = length / 4.0;
        }
    }

    /// A quick no: the ground still falls well past the edge of the box.
    fn keeps_falling(&self, curvature: Curvature) -> bool {
        let (loss, slope) = self.formula.at(self.theta);
        let way = curvature.newton_step(slope).filter(|_| curvature.is_bowl()).unwrap_or(slope.map(|part| -part));
        let way = way.map(|part| part / self.reaches(way));
        let (far_loss, far_slope) = self.formula.at(from_fn(|axis| self.theta[axis] + 3.0 * way[axis]));
        far_loss < loss && far_slope[0] * way[0] + far_slope[1] * way[1] < 0.0
    }

    /// Whether some axis is level only because its slope is too small for a float, as far out on `exp(-x²)`.
    fn has_faded_flat(&self) -> bool {
        [-1.0, 1.0].into_iter().any(|side| self.is_faded_at(self.beside(self.theta, ASKEW, side)))
    }

    fn is_faded_at(&self, point: Point) -> bool {
        let slope = self.formula.at(point).1;
        self.axes().any(|axis| slope[axis] == 0.0 && !self.formula.is_truly_level(axis, point))
    }

    /// Slides to the bottom: down the walls of the valley, then along its floor.
    fn slide(&self) -> Option<Sounding> {
        if self.axes().len() == 1 {
            return self.slide_along(0, self.theta);
        }
        let stiffness = |axis: usize| {
            let direction = from_fn(|other| f64::from(other == axis));
            let slope = |side| self.formula.at(self.beside(self.theta, direction, side)).1[axis];
            (slope(1.0) - slope(-1.0)) * self.reach[axis]
        };
        let (across, along) = if stiffness(0) >= stiffness(1) { (0, 1) } else { (1, 0) };
        let floor = |mut point: Point| {
            // A nudge, or the walk could balance on a ridge and never see what lies to its sides.
            point[across] += if point == self.theta { 0.0 } else { 1e-6 * self.reach[across] };
            self.slide_along(across, point)
        };
        settle(&floor, along, self.theta, self.reach[along])
    }

    fn slide_along(&self, axis: usize, from: Point) -> Option<Sounding> {
        let sound = |point: Point| {
            let (loss, slope) = self.formula.at(point);
            if loss.is_nan() && point != from {
                // The edge of the domain is a wall, and a minimum may lie against it.
                let wall = 1e300_f64.copysign(point[axis] - from[axis]);
                return Some(Sounding { point, slope: from_fn(|i| if i == axis { wall } else { 0.0 }) });
            }
            (loss + slope[0] + slope[1]).is_finite().then_some(Sounding { point, slope })
        };
        settle(&sound, axis, from, 3.0 * self.reach[axis])
    }
}

type Sounder<'a> = &'a dyn Fn(Point) -> Option<Sounding>;

/// The first low point downhill from `from` along one axis. `None` if the ground falls on past `reach`.
fn settle(sound: Sounder, axis: usize, from: Point, reach: f64) -> Option<Sounding> {
    let here = sound(from)?;
    let walk = |direction: f64| {
        [4096.0, 1024.0, 256.0, 64.0, 16.0, 4.0, 2.0, 1.0].into_iter().map(move |part| {
            let mut point = from;
            point[axis] += direction * reach / part;
            sound(point).map(|sounding| (sounding, direction * sounding.slope[axis]))
        })
    };
    if here.slope[axis] == 0.0 {
        let falls = |direction| {
            let first_slope = walk(direction).map(|step| step.map_or(-1.0, |(_, rise)| rise)).find(|&rise| rise != 0.0);
            first_slope.is_some_and(|rise| rise < 0.0)
        };
        return (!falls(-1.0) && !falls(1.0)).then_some(here);
    }
    let (mut falling, mut stopped) = (here, None);
    for step in walk(-here.slope[axis].signum()) {
        let (sounding, rise) = step?;
        if rise < 0.0 {
            (falling, stopped) = (sounding, None);
            continue;
        }
        // A level spot may yet prove to be a ledge, so only rising ground ends the walk.
        stopped.get_or_insert(sounding);
        if rise > 0.0 {
            break;
        }
    }
    bisect(sound, axis, [falling, stopped?], reach * 1e-7)
}

/// Closes in on the point between two soundings where the slope along `axis` changes sign.
fn bisect(sound: Sounder, axis: usize, mut ends: [Sounding; 2], precision: f64) -> Option<Sounding> {
    let width = |[a, b]: [Sounding; 2]| (a.point[axis] - b.point[axis]).abs();
    let depth = |ends: [Sounding; 2]| ends[0].slope[axis].abs().min(ends[1].slope[axis].abs()) * width(ends);
    let between = |[a, b]: [Point; 2], share: f64| from_fn(|axis| a[axis] + (b[axis] - a[axis]) * share);
    // The mix of the two gradients that is level on this axis gives the slope of the valley floor, even in a crease.
    let floor = |ends: [Sounding; 2]| {
        let share = ends[0].slope[axis] / (ends[0].slope[axis] - ends[1].slope[axis]);
        Sounding { point: between(ends.map(|end| end.point), share), slope: between(ends.map(|end| end.slope), share) }
    };
    let (first, mut coarse) = (ends, ends);
    while width(ends) > precision {
        if width(ends) > 100.0 * precision {
            coarse = ends;
        }
        let middle = sound(between(ends.map(|end| end.point), 0.5))?;
        let is_falling = middle.slope[axis] * ends[0].slope[axis].signum() > 0.0;
        ends[usize::from(!is_falling)] = middle;
    }
    // Around a pole the ground drops as far however close one comes.
    if depth(ends) > 0.4 * depth(first) {
        return None;
    }
    // A slope of the floor that is lost in rounding, or that shrinks as the ends close in, is no slope at all.
    let (Sounding { point, slope }, coarse) = (floor(ends), floor(coarse).slope);
    let rounding = |i: usize| 1e-4 * (first[0].slope[i] - first[1].slope[i]).abs() * precision / width(first);
    let doubt = |i: usize| rounding(i) + 0.1 * coarse[i].abs();
    Some(Sounding { point, slope: from_fn(|i| if i != axis && slope[i].abs() > doubt(i) { slope[i] } else { 0.0 }) })
}
