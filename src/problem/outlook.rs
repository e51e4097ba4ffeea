//! The part of a formula's landscape that is worth showing from a start: the way down, the minimum that it leads to, and
//! the minima and saddles nearby.
//!
//! It depends on no setting of the run, so it holds still while the reader tries other rates.

use super::defaults::Guess;
use crate::{
    Point,
    formula::Formula,
    number::{along, dot, largest, ranking},
    objective::{Hessian, Objective, landmarks, minimum_downhill},
    span::Span,
};

/// A place on a map. On a curve, the second coordinate is 0.
type Place = [f64; 2];

/// Landmarks are nearby if they are within this many times the start's distance from its minimum.
const NEARBY: f64 = 9.0;
/// A start that is nearer to a landmark than this share of the frame would make a run that is only a dot.
const LEAST_SHARE: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Outlook {
    /// On a curve, the second span holds the heights worth showing.
    pub spans: [Span; 2],
    /// The minima and saddles that it was chosen to hold.
    sights: Vec<Place>,
}

impl Outlook {
    /// A frame that was chosen by hand.
    pub fn given(spans: [Span; 2]) -> Self {
        Self { spans, sights: Vec::new() }
    }

    pub fn from_start(formula: &Formula, theta: &[f64]) -> Self {
        let (dimension, start) = (theta.len(), place(theta));
        let bottom = minimum_downhill(formula, theta).map(|minimum| place(&minimum.theta));
        let (centre, reach) = (bottom.unwrap_or(start), reach(formula, start, bottom));
        let distance = |a: Place, b: Place| largest(&[0, 1].map(|axis| (a[axis] - b[axis]) / reach[axis]));

        let window = [0, 1].map(|axis| Span::around(centre[axis], NEARBY * reach[axis]));
        let others = landmarks(formula, window).into_iter().map(|landmark| landmark.place);
        let mut sights: Vec<Place> =
            others.filter(|&it| bottom.is_none_or(|bottom| distance(it, bottom) > 0.02)).collect();
        sights.extend(bottom);
        let order = ranking(&sights.iter().map(|&it| distance(it, centre)).collect::<Vec<_>>());
        let sights: Vec<Place> = order.into_iter().take(1 + 4 * dimension).map(|index| sights[index]).collect();

        let mut spans = start.map(|value| Span::new(value, value));
        let mut hold = |place: Place, margin: f64| {
            (0..2).for_each(|axis| spans[axis] = spans[axis].joined(Span::around(place[axis], margin * reach[axis])));
        };
        for &sight in &sights {
            // A lone landmark gets as much room as the start has from it. Of several, each gets most of the way to the next.
            let gaps = sights.iter().map(|&other| distance(sight, other)).filter(|&gap| gap > 0.0);
            hold(sight, gaps.map(|gap| 0.5 * gap).reduce(f64::min).unwrap_or(distance(sight, start).max(1.0)));
        }
        match (bottom, sights.is_empty()) {
            (Some(_), _) => way_down(formula, theta).into_iter().for_each(|place| hold(place, 0.0)),
            (None, true) => hold(start.map(|value| if value.abs() < 4.0 { 0.0 } else { value }), 5.0),
            (None, false) => hold(start, 0.3),
        }
        let mut spans = spans.map(|span| span.padded(0.07));
        if dimension == 1 {
            let heights = Span::of(sights.iter().chain([&start]).map(|&place| formula.at(place).0));
            let has_heights = !sights.is_empty() && heights.length() > 0.0;
            spans[1] = if has_heights { heights.padded(0.45) } else { Span::new(f64::NEG_INFINITY, f64::INFINITY) };
        }
        Self { spans, sights }
    }

    /// Whether it holds a place. On a curve, the second coordinate is the loss.
    pub fn holds(&self, place: Place) -> bool {
        (0..2).all(|axis| self.spans[axis].contains(place[axis]))
    }

    /// Whether a run from θ would be too short to see.
    pub fn dwarfs(&self, theta: &[f64]) -> bool {
        let share = |sight: &Place| {
            let parts = theta.iter().zip(sight).zip(self.spans).map(|((value, at), span)| (value - at) / span.length());
            largest(&parts.collect::<Vec<_>>())
        };
        // A start right on a landmark has no size of its own to zoom in to.
        self.sights.iter().any(|sight| (1e-9..LEAST_SHARE).contains(&share(sight)))
    }
}

fn place(theta: &[f64]) -> Place {
    [theta[0], theta.get(1).copied().unwrap_or(0.0)]
}

/// The size of the problem along each axis: how far the start is from its minimum.
fn reach(formula: &Formula, start: Place, bottom: Option<Place>) -> Place {
    let way = bottom.map_or([0.0; 2], |bottom| [start[0] - bottom[0], start[1] - bottom[1]]);
    let farthest = largest(&way);
    let Some(bottom) = bottom.filter(|_| farthest > 1e-9 * largest(&start).max(1e-100)) else {
        return [(0.1 * largest(&start)).max(1.0); 2];
    };
    // An axis along which the run hardly moves takes its size from the contour through the start.
    let hessian = Hessian::of(formula, bottom);
    let rise = dot(&way, &hessian.times(way));
    let across = [hessian.xx, hessian.yy].map(|curvature| Some((rise / curvature).sqrt()).filter(|&it| it > 0.0));
    [0, 1].map(|axis| way[axis].abs().max(0.6 * across[axis].unwrap_or(farthest).min(farthest)))
}

/// The first steps of a careful descent, which show how its valley bends.
fn way_down(formula: &Formula, theta: &[f64]) -> Vec<Place> {
    let eta = Guess::from_start(formula, theta.into()).eta / 2.0;
    let lower = |point: &Point| {
        Some(Point::at(formula, &along(&point.theta, &point.gradient, -eta))).filter(|next| next.loss < point.loss)
    };
    let steps = (1e5 / formula.operations()).min(200.0) as usize;
    std::iter::successors(Some(Point::at(formula, theta)), lower).take(steps).map(|it| place(&it.theta)).collect()
}
