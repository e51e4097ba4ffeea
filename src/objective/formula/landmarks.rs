//! The minima of a formula within a box, and the saddles between them. On a curve, a hilltop plays the saddle's part.
//!
//! A grid of heights shows roughly where they are, and Newton's method then finds each exactly.

use super::{Hessian, Pair, pair};
use crate::{
    formula::Formula,
    objective::{Objective, grid, minimum_downhill},
    span::Span,
};

/// The search gives up on a landscape that is this rough, or on a formula that would take this many operations.
const MOST_CANDIDATES: usize = 600;
const MOST_OPERATIONS: f64 = 3e6;
/// A kink has no curvature for Newton's method to use. The search that finds one is slow, so only a few get it.
const MOST_KINKS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    /// On a curve, the second coordinate is 0.
    pub place: Pair,
    pub is_minimum: bool,
}

pub fn landmarks(formula: &Formula, spans: [Span; 2]) -> Vec<Landmark> {
    let dimension = formula.dimension();
    let counts = if dimension == 1 { [481, 1] } else { [61, 61] };
    if formula.operations() * (counts[0] * counts[1]) as f64 > MOST_OPERATIONS {
        return Vec::new();
    }
    let candidates = candidates(&grid::heights(formula, spans, counts), counts);
    if candidates.len() > MOST_CANDIDATES {
        return Vec::new();
    }
    let cell = [0, 1].map(|axis| if axis < dimension { spans[axis].length() / counts[axis] as f64 } else { 1.0 });
    let is_beside = |a: Pair, b: Pair, cells: f64| (0..dimension).all(|i| (a[i] - b[i]).abs() <= cells * cell[i]);

    let (mut found, mut kinks): (Vec<Landmark>, _) = (Vec::new(), 0);
    for (index, is_lowest) in candidates {
        let seed = [index % counts[0], index / counts[0]];
        let seed =
            [0, 1].map(|axis| if axis < dimension { grid::node(spans[axis], seed[axis], counts[axis]) } else { 0.0 });
        let by_newton = |seed: Pair| level_place(formula, seed, cell);
        let by_search = |seed: Pair| {
            let place = pair(&minimum_downhill(formula, &seed[..dimension])?.theta);
            is_beside(place, seed, 2.0).then_some(Landmark { place, is_minimum: true })
        };
        // A ring or a trough of minima has no one place to mark. From a little way off, it leads to another of them.
        let isolated = |find: &dyn Fn(Pair) -> Option<Landmark>| {
            find(seed).filter(|landmark| {
                (0..dimension).all(|axis| {
                    let mut nearby = landmark.place;
                    nearby[axis] += 0.2 * cell[axis];
                    find(nearby).is_some_and(|again| is_beside(again.place, landmark.place, 0.02))
                })
            })
        };
        let landmark = isolated(&by_newton).or_else(|| {
            kinks += usize::from(is_lowest);
            (is_lowest && kinks <= MOST_KINKS).then(|| isolated(&by_search))?
        });
        let is_new = |new: &Landmark| {
            let is_inside = (0..dimension).all(|axis| spans[axis].contains(new.place[axis]));
            is_inside && !found.iter().any(|known| is_beside(known.place, new.place, 0.3))
        };
        found.extend(landmark.filter(is_new));
    }
    found
}

/// The points of a grid that look like a landmark, each with whether it is lower than all its neighbours.
fn candidates(heights: &[f64], [columns, rows]: [usize; 2]) -> Vec<(usize, bool)> {
    let row = columns as isize;
    let around: &[isize] = if rows == 1 { &[-1, 1] } else { &[-1, row - 1, row, row + 1, 1, 1 - row, -row, -1 - row] };
    let is_inner = |&index: &usize| {
        (1..columns - 1).contains(&(index % columns)) && (rows == 1 || (1..rows - 1).contains(&(index / columns)))
    };
    let candidate = |index: usize| {
        let neighbour = |turn: usize| heights[index.wrapping_add_signed(around[turn % around.len()])];
        let turns = || 0..around.len();
        let is_level = turns().all(|turn| neighbour(turn) == heights[index]);
        let is_lowest = turns().all(|turn| neighbour(turn) >= heights[index]);
        // Going round a saddle, the ground rises and falls twice.
        let rises = |turn: usize| neighbour(turn) > heights[index];
        let is_saddle = match rows {
            1 => turns().all(|turn| neighbour(turn) <= heights[index]),
            _ => turns().filter(|&turn| rises(turn) != rises(turn + 1)).count() >= 4,
        };
        (!is_level && (is_lowest || is_saddle)).then_some((index, is_lowest))
    };
    (0..heights.len()).filter(is_inner).filter_map(candidate).collect()
}

/// The minimum or saddle that Newton's method leads to, to well within the size of a `cell`.
fn level_place(formula: &Formula, mut place: Pair, cell: Pair) -> Option<Landmark> {
    for _ in 0..50 {
        let hessian = Hessian::of(formula, place);
        let step = hessian.newton_step(formula.at(place).1)?;
        place = [place[0] + step[0], place[1] + step[1]];
        if (0..2).all(|axis| step[axis].abs() <= 1e-5 * cell[axis]) {
            let [least, greatest] = hessian.eigenvalues();
            let is_saddle = formula.dimension() == 1 || (greatest > 0.0 && -least > 1e-7 * greatest);
            let is_landmark = least > 0.0 || is_saddle;
            return (is_landmark && formula.at(place).0.is_finite())
                .then_some(Landmark { place, is_minimum: least > 0.0 });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of minima and of saddles within 5 of the origin.
    fn count(text: &str) -> [usize; 2] {
        let found = landmarks(&Formula::parse(text).unwrap(), [Span::new(-5.0, 5.1); 2]);
        [true, false].map(|kind| found.iter().filter(|it| it.is_minimum == kind).count())
    }

    #[test]
    fn each_minimum_and_saddle_is_found_once() {
        for (formula, expected) in [
            ("(x^2+y-11)^2+(x+y^2-7)^2", [4, 4]),
            ("(1-x)^2+100(y-x^2)^2", [1, 0]),
            ("x^2-y^2", [0, 1]),
            ("x^4+y^4", [1, 0]),
            ("|x|+|y-1|", [1, 0]),
            ("cos(2x)+cos(2y)", [16, 24]),
            ("x^4-2x^2", [2, 1]),
        ] {
            assert_eq!(count(formula), expected, "{formula}");
        }
    }

    #[test]
    fn poles_inflections_hilltops_and_rings_are_none() {
        for formula in
            ["1/x", "tan(x)", "x^3", "-1/x^2", "-x^2-y^2", "(x^2+y^2-4)^2", "0x+0y", "(x-y)^2", "|x+2y|", "ln(xy)"]
        {
            assert_eq!(count(formula), [0, 0], "{formula}");
        }
    }
}
