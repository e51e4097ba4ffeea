//! Finds the bottom of the ground along one axis, from the sign of the slope alone. That works at kinks and on flat
//! bottoms, where Newton's method fails, and it does not depend on how many digits the loss has left.

use std::array::from_fn;

use super::Pair;
use crate::number::between;

/// The gradient at a point.
#[derive(Clone, Copy)]
pub struct Probe {
    pub point: Pair,
    pub slope: Pair,
}

/// A search along one axis.
pub struct LineSearch<'a> {
    /// Measures the slope at a point, or gives `None` where it cannot.
    pub probe: &'a dyn Fn(Pair) -> Option<Probe>,
    pub axis: usize,
    /// How far to look.
    pub reach: f64,
}

impl LineSearch<'_> {
    /// The first low point downhill from `from`. `None` if the ground falls on past the search's reach.
    pub fn bottom(&self, from: Pair) -> Option<Probe> {
        let here = (self.probe)(from)?;
        if here.slope[self.axis] == 0.0 {
            let falls = |direction| {
                // Very close to a flat bottom, rounding can give the slope either sign.
                let mut rises = self.walk(from, direction).skip(3).map(|step| step.map_or(-1.0, |(_, rise)| rise));
                rises.find(|&rise| rise != 0.0).is_some_and(|rise| rise < 0.0)
            };
            return (!falls(-1.0) && !falls(1.0)).then_some(here);
        }
        let (mut falling, mut stopped) = (here, None);
        for step in self.walk(from, -here.slope[self.axis].signum()) {
            let (probe, rise) = step?;
            if rise < 0.0 {
                (falling, stopped) = (probe, None);
                continue;
            }
            // A level spot may yet prove to be a ledge, so only rising ground ends the walk.
            stopped.get_or_insert(probe);
            if rise > 0.0 {
                break;
            }
        }
        self.bisect([falling, stopped?])
    }

    /// Probes at growing distances in one direction, each with how steeply the ground rises that way.
    fn walk(&self, from: Pair, direction: f64) -> impl Iterator<Item = Option<(Probe, f64)>> {
        [4096.0, 1024.0, 256.0, 64.0, 16.0, 4.0, 2.0, 1.0].into_iter().map(move |part| {
            let mut point = from;
            point[self.axis] += direction * self.reach / part;
            (self.probe)(point).map(|probe| (probe, direction * probe.slope[self.axis]))
        })
    }

    /// Closes in on the point between two probes where the slope along the axis changes sign.
    fn bisect(&self, mut ends: [Probe; 2]) -> Option<Probe> {
        let axis = self.axis;
        let precision = (1e-7 * self.reach).max(4.0 * f64::EPSILON * ends[0].point[axis].abs());
        let width = |[a, b]: [Probe; 2]| (a.point[axis] - b.point[axis]).abs();
        let depth = |ends: [Probe; 2]| ends[0].slope[axis].abs().min(ends[1].slope[axis].abs()) * width(ends);

        let (first, mut coarse) = (ends, ends);
        while width(ends) > precision {
            if width(ends) > 100.0 * precision {
                coarse = ends;
            }
            let middle = (self.probe)(between(ends[0].point, ends[1].point, 0.5))?;
            let is_falling = middle.slope[axis] * ends[0].slope[axis].signum() > 0.0;
            ends[usize::from(!is_falling)] = middle;
        }
        // A pole is no bottom. Around one, the ground drops just as far however close the probes come.
        if depth(ends) > 0.4 * depth(first) {
            return None;
        }
        // The valley's floor counts as level if its slope is lost in rounding, or shrinks as the probes close in.
        let (Probe { point, slope }, coarse) = (self.floor(ends), self.floor(coarse).slope);
        let rounding = |i: usize| 1e-4 * (first[0].slope[i] - first[1].slope[i]).abs() * precision / width(first);
        let is_real = |i: usize| i != axis && slope[i].abs() > rounding(i) + 0.1 * coarse[i].abs();
        Some(Probe { point, slope: from_fn(|i| if is_real(i) { slope[i] } else { 0.0 }) })
    }

    /// The mix of two probes that is level along the axis. Its other slope is that of the valley's floor, even if the
    /// floor is a crease.
    fn floor(&self, [a, b]: [Probe; 2]) -> Probe {
        let share = a.slope[self.axis] / (a.slope[self.axis] - b.slope[self.axis]);
        Probe { point: between(a.point, b.point, share), slope: between(a.slope, b.slope, share) }
    }
}
